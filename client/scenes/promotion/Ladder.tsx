import type { RoomView } from '../../../shared/riddler/view.ts';
import { paw } from '../../art/ornaments.ts';
import { PAPER } from '../../art/palette.ts';
import { rankAfter } from '../../room/ranks.ts';
import { text } from '../../text/index.ts';
import { classes } from '../../ui/classes.ts';
import { Picture } from '../../ui/Picture.tsx';
import './ladder.css';

const RUNGS = 4;
const PAW = paw(PAPER);

/** The ranks around the one reached, with the next in sight. */
export function Ladder({ pack, reached }: { pack: RoomView['pack']; reached: number }) {
  const ranks = Array.from({ length: pack.ladder.length + 1 }, (_, rank) => ({ ...rankAfter(rank, pack), rank }));
  const first = Math.max(0, Math.min(reached + 2, ranks.length) - RUNGS);
  const rungs = ranks.slice(first, first + RUNGS);
  return (
    <ol class="ladder" aria-label={text().promotion.ladder}>
      {rungs.map(({ name, lang, rank }) => (
        <li key={rank} class={classes(rank < reached && 'ladder-passed')} aria-current={rank === reached && 'step'}>
          <span class="ladder-rung" aria-hidden="true">
            {rank < reached ? <Picture drawing={PAW} /> : rank + 1}
          </span>
          <span lang={lang}>{name}</span>
        </li>
      ))}
    </ol>
  );
}
