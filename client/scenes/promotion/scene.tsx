import type { ViewAt } from '../../../shared/riddler/view.ts';
import { RoomScene } from '../../room/room-scene.tsx';
import type { Visit } from '../../room/visit.ts';
import { Ceremony } from './Ceremony.tsx';
import { Promotion } from './Promotion.tsx';

/** Between levels: the player's own verdict, read in their own time, and then everyone's promotions. */
export class PromotionScene extends RoomScene<'promotion'> {
  protected overlay() {
    return <BetweenLevels visit={this.visit} />;
  }
}

function BetweenLevels({ visit: { view } }: { visit: Visit<ViewAt<'verdict' | 'ceremony'>> }) {
  return view.step === 'verdict' ? <Promotion view={view} /> : <Ceremony view={view} />;
}
