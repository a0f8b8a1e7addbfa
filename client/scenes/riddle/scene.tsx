import { RoomScene } from '../../room/room-scene.tsx';
import { Riddle } from './Riddle.tsx';

/** Riddle after riddle: answering, waiting for the others or watching them, and the reveal. */
export class RiddleScene extends RoomScene<'riddle'> {
  override readonly keepsDrafts = true;

  protected overlay() {
    return <Riddle visit={this.visit} />;
  }
}
