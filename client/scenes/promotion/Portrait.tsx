import type { Coat } from '../../../shared/coats.ts';
import { medallion, moon, rays } from '../../art/ornaments.ts';
import { INDIGO, RED } from '../../art/palette.ts';
import { cushion } from '../../art/props.ts';
import { Art, type Motion } from '../../stage/Art.tsx';
import { Cat } from '../../stage/Cat.tsx';
import { reducedMotion } from '../../stage/reduced-motion.ts';

const RAYS = rays('#FF9A5C22');
const MS_PER_DEGREE = 250;
/** Turning rays are drawn small and stretched: sharp ones would take a texture several times the window's size. */
const STRETCH = 3;
const turning: Motion = (ms) => ({ angle: (ms / MS_PER_DEGREE) % 360, stretchX: STRETCH, stretchY: STRETCH });

/** The player's own cat: cheering before a medallion, or downcast under the moon. */
export function Portrait({ coat, promoted }: { coat: Coat; promoted: boolean }) {
  return (
    <div class="portrait" style={{ '--stretch': reducedMotion.value ? 1 : STRETCH }}>
      <div class="portrait-square">
        {promoted && <Art of={RAYS} class="portrait-rays" motion={turning} pivot={0.5} />}
        <Art of={promoted ? medallion() : moon()} class="portrait-disc" />
        <Art of={cushion(promoted ? INDIGO : RED)} class="portrait-cushion" />
        <Cat coat={coat} mood={promoted ? 'cheering' : 'sorry'} />
      </div>
    </div>
  );
}
