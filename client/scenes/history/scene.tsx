import { ParlourScene } from '../../app/scene.ts';
import { WALL } from '../../art/palette.ts';
import { History, type HistorySite } from './History.tsx';

/** An account's riddle games, and its best rank in each pack. */
export class HistoryScene extends ParlourScene<'history'> {
  protected enter(): void {
    const { go } = this.site;
    const site: HistorySite = {
      menuChosen: () => go({ scene: 'menu' }),
      loginChosen: () => go({ scene: 'title', toLogIn: true }),
    };
    this.show(<History site={site} />, WALL);
  }
}
