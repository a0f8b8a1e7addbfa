import type { Coat } from '../../../shared/coats.ts';
import { INDIGO, RED } from '../../art/palette.ts';
import { cushion, medallion, moon, rays } from '../../art/props.ts';
import { Art, type Motion } from '../../stage/Art.tsx';
import { Cat } from '../../stage/Cat.tsx';

const RAYS = rays('#FF9A5C22');
const MS_PER_DEGREE = 250;
const turning: Motion = (ms) => ({ angle: (ms / MS_PER_DEGREE) % 360 });

/** The player's own cat: cheering before a medallion, or downcast under the moon. */
export function Portrait({ coat, promoted }: { coat: Coat; promoted: boolean }) {
  return (
    <div class="portrait">
      <div class="portrait-square">
        {promoted && <Art of={RAYS} class="portrait-rays" motion={turning} pivot={0.5} />}
        <Art of={promoted ? medallion() : moon()} class="portrait-disc" />
        <Art of={cushion(promoted ? INDIGO : RED)} class="portrait-cushion" />
        <Cat coat={coat} mood={promoted ? 'cheering' : 'sorry'} />
      </div>
    </div>
  );
}
