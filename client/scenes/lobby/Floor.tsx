import { useMemo } from 'preact/hooks';
import type { ViewAt } from '../../../shared/riddler/view.ts';
import { tatami } from '../../art/backdrops.ts';
import { cat, type Mood } from '../../art/cat.ts';
import { BLUE, FELT, GOLD, RED } from '../../art/palette.ts';
import { cushion } from '../../art/props.ts';
import { Art, type Motion } from '../../stage/Art.tsx';
import { text } from '../../text/index.ts';
import { classes } from '../../ui/classes.ts';
import './floor.css';

type Guest = ViewAt<'lobby'>['cats'][number];

const ROOMY_UP_TO = 8;
const DROP_MS = 350;
const FALLING_SHARE = 0.65;
const CUSHIONS = [RED, FELT, GOLD, BLUE].map((colour) => cushion(colour));
const MOODS: readonly Mood[] = ['idle', 'pleased', 'idle', 'waving', 'pleased'];

const drop: Motion = (ms) => {
  if (ms >= DROP_MS) return null;
  const fallen = ms / DROP_MS / FALLING_SHARE;
  if (fallen < 1) return { dy: -90 * (1 - fallen ** 2), alpha: Math.min(1, 3 * fallen) };
  const squash = 0.14 * Math.sin((Math.PI * (ms / DROP_MS - FALLING_SHARE)) / (1 - FALLING_SHARE));
  return { stretchX: 1 + squash, stretchY: 1 - squash };
};

/** The players on their cushions. In a crowd these are you and the latest to arrive. */
export function Floor({ view }: { view: ViewAt<'lobby'> }) {
  const { cats, players, you } = view;
  const words = text().lobby;
  // In a crowd, the count of the rest takes one place and you take another.
  const others = cats.filter(({ seat }) => seat !== you.seat);
  const shown = players > cats.length ? [{ ...you, present: true }, ...others.slice(2 - cats.length)] : cats;
  return (
    <section class={classes('floor', shown.length > ROOMY_UP_TO && 'floor-crowded')} aria-label={words.players}>
      <Art of={tatami} class="floor-mats" />
      <ul>
        {shown.map((guest) => (
          <Seat key={guest.seat} guest={guest} yours={guest.seat === you.seat} />
        ))}
        {players > shown.length && <li class="floor-more">{words.more(players - shown.length)}</li>}
      </ul>
    </section>
  );
}

function Seat({ guest: { seat, name, coat, present }, yours }: { guest: Guest; yours: boolean }) {
  const mood = present ? (MOODS[seat % MOODS.length] ?? 'idle') : 'asleep';
  const drawing = useMemo(() => cat(coat, mood), [coat, mood]);
  const { lobby, room } = text();
  const label = yours ? room.yourName(name) : present ? name : lobby.away(name);
  return (
    <li class={classes('floor-seat', yours && 'floor-seat-yours')} aria-label={label}>
      <Art of={CUSHIONS[seat % CUSHIONS.length] ?? cushion()} class="floor-cushion" />
      <Art of={drawing} class="floor-cat" motion={drop} />
      <span class="floor-name" title={label}>
        {name}
      </span>
    </li>
  );
}
