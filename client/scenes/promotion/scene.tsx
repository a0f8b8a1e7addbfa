import { RoomScene } from '../../room/room-scene.tsx';
import { Promotion } from './Promotion.tsx';

/** The player's own verdict on a level, read in their own time. */
export class PromotionScene extends RoomScene<'promotion'> {
  protected overlay() {
    return <Promotion visit={this.visit} />;
  }
}
