import { useMemo } from 'preact/hooks';
import type { ViewAt } from '../../../shared/riddler/view.ts';
import { tatami } from '../../art/backdrops.ts';
import { cat, type Mood } from '../../art/cat.ts';
import type { Drawing } from '../../art/drawing.ts';
import { BLUE, FELT, GOLD, RED } from '../../art/palette.ts';
import { cushion } from '../../art/props.ts';
import { drop } from '../../room/drop.ts';
import { Art } from '../../stage/Art.tsx';
import { text } from '../../text/index.ts';
import { classes } from '../../ui/classes.ts';
import './floor.css';

type Guest = ViewAt<'lobby'>['cats'][number];

const ROOMY_UP_TO = 8;
const CUSHIONS = [RED, FELT, GOLD, BLUE].map((colour) => cushion(colour));
const MOODS: readonly Mood[] = ['idle', 'pleased', 'idle', 'waving', 'pleased'];

/** The players on their cushions. In a crowd these are you and the latest to arrive. */
export function Floor({ view }: { view: ViewAt<'lobby'> }) {
  const { cats, players, you } = view;
  const words = text().lobby;
  // In a crowd, the count of the rest takes one place and you take another.
  const others = cats.filter(({ seat }) => seat !== you.seat);
  const yours = you.role === 'player' ? [{ ...you, present: true }] : [];
  const shown = players > cats.length ? [...yours, ...others.slice(1 + yours.length - cats.length)] : cats;
  return (
    <section class={classes('floor', shown.length > ROOMY_UP_TO && 'floor-crowded')} aria-label={words.players}>
      <Art of={tatami} class="floor-mats" />
      <ul>
        {shown.map((guest) => (
          <Seat key={guest.seat} guest={guest} yours={guest.seat === you.seat} />
        ))}
        {players === 0 && CUSHIONS.map((each, index) => <EmptySeat key={index} of={each} />)}
        {players > shown.length && <li class="floor-more">{words.more(players - shown.length)}</li>}
      </ul>
    </section>
  );
}

const EmptySeat = ({ of }: { of: Drawing }) => (
  <li class="floor-empty" aria-hidden="true">
    <Art of={of} class="floor-cushion" />
  </li>
);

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
