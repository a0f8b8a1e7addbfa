import type { Crowd, ViewAt } from '../../../shared/riddler/view.ts';
import { Avatar } from '../../room/Avatar.tsx';
import { Standings } from '../../room/Standings.tsx';
import { Stressed } from '../../room/Stressed.tsx';
import { Well } from '../../room/Well.tsx';
import { text } from '../../text/index.ts';
import { classes } from '../../ui/classes.ts';
import { TickBadge } from '../../ui/TickBadge.tsx';
import './company.css';

const MOST_NAMED = 3;

/** The other players: whom the room is waiting for and, at a reveal, who leads. */
export function Company({ view }: { view: ViewAt<'waiting' | 'watching' | 'reveal'> }) {
  const words = text().riddle;
  const alone = view.crowd.cats.every(({ seat }) => seat === view.you.seat);
  return (
    <div class="company">
      {!alone && <Awaited crowd={view.crowd} you={view.you.seat} />}
      {view.step === 'reveal' && (
        <Well label={words.leaders} class="company-leaders">
          <h2>
            {words.leaders} <span class="soft">{words.solvedBy(view.solvedBy)}</span>
          </h2>
          <Standings best={view.leaders} place={view.place} />
        </Well>
      )}
    </div>
  );
}

function Awaited({ crowd: { cats, done, total }, you }: { crowd: Crowd; you: number }) {
  const { riddle: words, room } = text();
  const awaited = total - done;
  const named = cats
    .filter((cat) => !cat.done)
    .slice(0, awaited > MOST_NAMED ? MOST_NAMED - 1 : MOST_NAMED)
    .map(({ seat, name }) => (seat === you ? words.youInList : name));
  // Each cat keeps its place as others finish.
  const seated = cats.toSorted((a, b) => Number(b.seat === you) - Number(a.seat === you) || a.seat - b.seat);
  return (
    <Well label={words.crowd} class="company-crowd">
      <h2>{awaited > 0 ? <Stressed part={room.names(named, awaited)} within={words.waitingFor} /> : words.allReady}</h2>
      <ul>
        {seated.map((cat) => (
          <li key={cat.seat} class={classes(!cat.done && 'company-awaited')}>
            <div class="company-face">
              <Avatar coat={cat.coat} mood={cat.done ? 'pleased' : 'thinking'} />
              {cat.done && <TickBadge label={words.ready} />}
            </div>
            <span class="company-name">{cat.seat === you ? words.you : cat.name}</span>
          </li>
        ))}
      </ul>
    </Well>
  );
}
