import { useMemo } from 'preact/hooks';
import type { ViewAt } from '../../../shared/riddler/view.ts';
import { cat } from '../../art/cat.ts';
import { INDIGO } from '../../art/palette.ts';
import { cushion, medallion } from '../../art/props.ts';
import { drop } from '../../room/drop.ts';
import { type Rank, rankAfter } from '../../room/ranks.ts';
import { Art, type Motion } from '../../stage/Art.tsx';
import { text } from '../../text/index.ts';
import './parade.css';

type Promoted = ViewAt<'ceremony'>['promoted']['cats'][number];

const MOST_PLACES = 15;
const PROCESSION_MS = 2000;
const LONGEST_GAP_MS = 350;
const CUSHION = cushion(INDIGO);
const MEDALLION = medallion();

/** The promoted cats arrive one after another, each with its name and new rank. */
export function Parade({ view: { promoted, pack } }: { view: ViewAt<'ceremony'> }) {
  const { promotion, lobby } = text();
  // The count of the rest takes a place.
  const shown = promoted.cats.slice(0, promoted.total > MOST_PLACES ? MOST_PLACES - 1 : MOST_PLACES);
  const places = Math.min(promoted.total, MOST_PLACES);
  const rows = places <= 4 ? 1 : places <= 10 ? 2 : 3;
  const gapMs = Math.min(LONGEST_GAP_MS, PROCESSION_MS / places);
  return (
    <div class="parade" style={{ '--rows': rows, '--columns': Math.ceil(places / rows) }}>
      <ul aria-label={promotion.ceremony.cats}>
        {shown.map((each, index) => (
          <Arrival key={each.seat} who={each} rank={rankAfter(each.promotions, pack)} afterMs={index * gapMs} />
        ))}
        {promoted.total > shown.length && <li class="parade-more">{lobby.more(promoted.total - shown.length)}</li>}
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
