import type { Tally } from '../../shared/riddler/view.ts';
import { paw } from '../art/ornaments.ts';
import { GOLD } from '../art/palette.ts';
import { Art } from '../stage/Art.tsx';
import { text } from '../text/index.ts';
import { Avatar } from './Avatar.tsx';
import { Lives, Score } from './Counters.tsx';
import { useRoom } from './context.ts';
import { LeaveButton } from './LeaveButton.tsx';
import { LevelName } from './LevelName.tsx';
import './top-bar.css';

const MOST_PAWS = 5;
const PAWS = { earned: paw(GOLD), wanted: paw('#6672B0') };

/** Who you are, where you are and how you stand. */
export function TopBar({ tally }: { tally: Tally | null }) {
  const { you, level, settings } = useRoom().visit.view;
  return (
    <header class="top-bar">
      <Avatar coat={you.coat} />
      <div class="top-bar-level">
        <h1>
          <LevelName level={level} />
        </h1>
        <div class="top-bar-standing">
          {tally && <Paws tally={tally} />}
          <Lives lives={you.lives} of={settings.lives} />
        </div>
      </div>
      <Score points={you.score} class="tag" />
      <LeaveButton />
    </header>
  );
}

function Paws({ tally: { right, passMark } }: { tally: Tally }) {
  const few = passMark <= MOST_PAWS;
  return (
    <span class="paws" role="img" aria-label={text().room.tally(right, passMark)}>
      {Array.from({ length: few ? passMark : 1 }, (_, index) => (
        <Art key={index} of={index < right ? PAWS.earned : PAWS.wanted} />
      ))}
      {!few && `${right}/${passMark}`}
    </span>
  );
}
