import type { Mood } from '../art/cat.ts';
import { moon } from '../art/ornaments.ts';
import { cushion } from '../art/props.ts';
import { Art } from '../stage/Art.tsx';
import { Cat } from '../stage/Cat.tsx';
import './moon-cat.css';

const MOON = moon();
const CUSHION = cushion();

/** The parlour's cat on its cushion, before the moon. The class gives it a width. */
export function MoonCat({ mood, wakeful, class: extra }: { mood: Mood; wakeful: boolean; class: string }) {
  return (
    <div class={`moon-cat ${extra}`}>
      <Art of={MOON} class="moon-cat-moon" />
      <Art of={CUSHION} class="moon-cat-cushion" />
      <Cat mood={mood} wakeful={wakeful} />
    </div>
  );
}
