import type { Crowd, ViewAt } from '../../../shared/riddler/view.ts';
import { Avatar } from '../../room/Avatar.tsx';
import { Well } from '../../room/Well.tsx';
import { text } from '../../text/index.ts';
import { TickBadge } from '../../ui/TickBadge.tsx';
import type { ScreenView } from './mood.ts';
import './progress.css';

/** How the room is doing: who has answered, and then how many were right. */
export function Progress({ view }: { view: ScreenView }) {
  return (
    <Well label={text().screen.answered} class="progress">
      {view.step === 'reveal' ? <Outcome view={view} /> : <Answering crowd={view.crowd} />}
    </Well>
  );
}

function Answering({ crowd: { cats, done, total } }: { crowd: Crowd }) {
  const { riddle, screen } = text();
  if (total === 0) return <p class="progress-news">{screen.nobodyHere}</p>;
  // Each cat keeps its place as others finish.
  const seated = cats.toSorted((a, b) => a.seat - b.seat);
  return (
    <>
      <p class="progress-count">
        <span>{riddle.answered(done, total)}</span>
        <span class="progress-bar" style={{ '--done': done / total }} />
      </p>
      <ul>
        {seated.map((cat) => (
          <li key={cat.seat}>
            <Avatar coat={cat.coat} mood={cat.done ? 'pleased' : 'thinking'} />
            {cat.done && <TickBadge label={screen.done} />}
            <span class="progress-name">{cat.name}</span>
          </li>
        ))}
      </ul>
    </>
  );
}

function Outcome({ view: { solvedBy, appeals, crowd } }: { view: ViewAt<'reveal'> }) {
  const words = text().screen;
  const waiting = crowd.total === 0 ? words.nobodyHere : words.ready(crowd.done, crowd.total);
  return (
    <>
      <p class="progress-news">{words.solvedBy(solvedBy)}</p>
      <p role="status">{appeals > 0 ? <span class="progress-appeals">{words.appeals(appeals)}</span> : waiting}</p>
    </>
  );
}
