import { useMemo } from 'preact/hooks';
import type { ViewAt } from '../../../shared/riddler/view.ts';
import { cat } from '../../art/cat.ts';
import { medallion } from '../../art/ornaments.ts';
import { INDIGO } from '../../art/palette.ts';
import { cushion } from '../../art/props.ts';
import { drop } from '../../room/drop.ts';
import { type Rank, rankAfter } from '../../room/ranks.ts';
import { Art, type Motion } from '../../stage/Art.tsx';
import { text } from '../../text/index.ts';
import { classes } from '../../ui/classes.ts';
import './parade.css';

type Promoted = ViewAt<'ceremony'>['promoted']['cats'][number];

/** How many places one row holds, then two, then three. Any more take a fourth row, and go without their ranks. */
const PLACES_IN_ROWS = [4, 10, 15];
const PROCESSION_MS = 2000;
const LONGEST_GAP_MS = 350;
const CUSHION = cushion(INDIGO);
const MEDALLION = medallion();

/** The promoted cats arrive one after another, each with its name and new rank. */
export function Parade({ view: { promoted, pack } }: { view: ViewAt<'ceremony'> }) {
  const { promotion, lobby } = text();
  const unshown = promoted.total - promoted.cats.length;
  // The count of the rest takes a place.
  const places = promoted.cats.length + Math.sign(unshown);
  const rows = 1 + PLACES_IN_ROWS.filter((most) => places > most).length;
  const gapMs = Math.min(LONGEST_GAP_MS, PROCESSION_MS / places);
  return (
    <div
      class={classes('parade', rows > PLACES_IN_ROWS.length && 'parade-crowded')}
      style={{ '--rows': rows, '--columns': Math.ceil(places / rows) }}
    >
      <ul aria-label={promotion.ceremony.cats}>
        {promoted.cats.map((each, index) => (
          <Arrival key={each.seat} who={each} rank={rankAfter(each.promotions, pack)} afterMs={index * gapMs} />
        ))}
        {unshown > 0 && <li class="parade-more">{lobby.more(unshown)}</li>}
      </ul>
    </div>
  );
}

function Arrival({ who: { name, coat }, rank, afterMs }: { who: Promoted; rank: Rank; afterMs: number }) {
  const drawing = useMemo(() => cat(coat, 'cheering'), [coat]);
  const arrive = useMemo((): Motion => (ms) => (ms < afterMs ? { alpha: 0 } : drop(ms - afterMs)), []);
  return (
    <li style={{ '--after': `${afterMs}ms` }}>
      <div class="parade-seat">
        <Art of={MEDALLION} class="parade-medallion" />
        <Art of={CUSHION} class="parade-cushion" />
        <Art of={drawing} class="parade-cat" motion={arrive} />
      </div>
      <span class="parade-name">{name}</span>
      <span class="parade-rank" lang={rank.lang}>
        {rank.name}
      </span>
    </li>
  );
}
