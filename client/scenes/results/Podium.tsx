import type { Standing } from '../../../shared/riddler/view.ts';
import { moon } from '../../art/ornaments.ts';
import { Score } from '../../room/Counters.tsx';
import { Art } from '../../stage/Art.tsx';
import { Cat } from '../../stage/Cat.tsx';
import { text } from '../../text/index.ts';
import './podium.css';

const MOON = moon();
const STEPS = 3;

/** The first three in the standings. Those who tie stand equally high. */
export function Podium({ standings }: { standings: readonly Standing[] }) {
  return (
    <ol class="podium" aria-label={text().results.podium}>
      {standings.slice(0, STEPS).map(({ seat, name, coat, place, score }) => (
        <li key={seat} class={`podium-place-${place}`}>
          <div class="podium-cat">
            <Art of={MOON} class="podium-moon" />
            <Cat coat={coat} mood={place === 1 && score > 0 ? 'cheering' : 'pleased'} />
          </div>
          <div class="podium-step">
            <strong>{place}</strong>
            <span class="podium-name">{name}</span>
            <Score points={score} />
          </div>
        </li>
      ))}
    </ol>
  );
}
