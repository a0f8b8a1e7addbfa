import { RoomScene } from '../../room/room-scene.tsx';
import { Results } from './Results.tsx';

/** The game is over: the podium, the standings, and the ways on. */
export class ResultsScene extends RoomScene<'results'> {
  protected overlay() {
    return <Results visit={this.visit} site={{ hostOwnGame: () => this.#hostOwnGame() }} />;
  }

  #hostOwnGame(): void {
    const { name, coat } = this.visit.view.you;
    this.site.go({ scene: 'connect', caller: this.home, target: { kind: 'host', name, coat } });
  }
}
