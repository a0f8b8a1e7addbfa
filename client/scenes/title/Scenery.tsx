import { tatami, wall } from '../../art/backdrops.ts';
import { drawing } from '../../art/drawing.ts';
import { counter, noren } from '../../art/fittings.ts';
import { FELT } from '../../art/palette.ts';
import { cardFan, cushion, lantern, mat, plant, pudding, soda, tea, yarn } from '../../art/props.ts';
import { dot, faded } from '../../art/shapes.ts';
import { roundWindow } from '../../art/window.ts';
import { Art, Backdrop } from '../../stage/Art.tsx';
import { Cat } from '../../stage/Cat.tsx';
import { SIGNBOARD } from './signboard.ts';
import './scenery.css';

const GLOW = drawing([-330, -330, 660, 660], faded(0.55, dot(0, 0, 330, '#F5D7A0')));

/** The counter hides the bottom of the window. */
const WINDOW = { ...roundWindow(), height: 398 };

/** The parlour itself, from back to front. scenery.css says where each thing stands. */
export function Scenery() {
  return (
    <div class="scenery">
      <Backdrop of={wall} />
      <Art of={tatami} class="scenery-floor" />
      <div class="scenery-host">
        <Art of={GLOW} class="scenery-glow" />
      </div>
      <Art of={counter} class="scenery-counter" />
      <div class="scenery-host">
        <Art of={WINDOW} class="scenery-window" />
        <Art of={mat()} class="scenery-mat" />
        <Art of={cushion()} class="scenery-cushion" />
        <Cat mood="waving" class="scenery-cat" />
        <Art of={cardFan()} class="scenery-cards" />
        <Art of={soda()} class="scenery-soda" />
      </div>
      <div class="scenery-sides">
        <Art of={pudding()} class="scenery-pudding" />
        <Art of={tea()} class="scenery-tea" />
        <Art of={yarn()} class="scenery-yarn" />
        <Art of={cushion(FELT)} class="scenery-bed" />
        <Cat coat="ginger" mood="asleep" class="scenery-sleeper" />
        <Art of={plant()} class="scenery-plant" />
        <Art of={lantern('red')} class="scenery-lantern scenery-lantern-left" />
        <Art of={lantern('red')} class="scenery-lantern scenery-lantern-right" />
      </div>
      <Art of={noren} class="scenery-noren" />
      <Art of={SIGNBOARD} class="scenery-sign" />
    </div>
  );
}
