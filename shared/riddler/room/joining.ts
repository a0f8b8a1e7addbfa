import { COATS, type Coat } from '../../coats.ts';
import { nameKey, tidyName } from '../../names.ts';
import type { Join } from './commands.ts';
import { changeSeat, seatOf } from './seats.ts';
import { planOf, type Room, type Seat } from './state.ts';

export const MAX_PLAYERS = 2000;

type JoinRefusal = 'room-finished' | 'room-full' | 'name-needed' | 'bad-name' | 'name-taken';

/** The name that a newcomer would sit under, or why they cannot. */
export function admission(room: Room, typed: string | undefined): { name: string } | { refused: JoinRefusal } {
  if (room.phase.name === 'over') return { refused: 'room-finished' };
  if (room.seats.length >= MAX_PLAYERS) return { refused: 'room-full' };
  if (typed === undefined) return { refused: 'name-needed' };
  const name = tidyName(typed);
  if (name === null) return { refused: 'bad-name' };
  const key = nameKey(name);
  return room.seats.some((seat) => seat.nameKey === key) ? { refused: 'name-taken' } : { name };
}

function rarestCoat(room: Room): Coat {
  const worn = (coat: Coat) => room.seats.reduce((count, seat) => count + Number(seat.coat === coat), 0);
  // From the right, so that the parlour's own calico is given out last.
  return COATS.reduceRight((rarest, coat) => (worn(coat) < worn(rarest) ? coat : rarest));
}

/** A late joiner is offered only the riddles still open, and has no more lives than any survivor. */
function startingPoint(room: Room): Pick<Seat, 'lives' | 'offered' | 'turn'> {
  const survivors = room.seats.filter((seat) => seat.lives > 0);
  const lives = Math.min(room.settings.lives, ...survivors.map((seat) => seat.lives));
  const toCome = planOf(room).ask - room.place.number;
  return room.phase.name === 'reveal'
    ? { lives, offered: toCome, turn: { state: 'not-offered' } }
    : { lives, offered: toCome + 1, turn: { state: 'unopened' } };
}

export function join(room: Room, { owner, name, coat }: Join): Room {
  const own = seatOf(room, owner);
  if (own) {
    const claims = owner.account !== null && own.owner.account === null;
    return claims ? changeSeat(room, own.id, { owner: { ...own.owner, account: owner.account } }) : room;
  }
  const admitted = admission(room, name);
  if ('refused' in admitted) return room;
  const seat: Seat = {
    id: room.nextSeat,
    // An account's seat is not the browser's: whoever uses it next gets their own.
    owner: owner.account === null ? owner : { guest: null, account: owner.account },
    name: admitted.name,
    nameKey: nameKey(admitted.name),
    coat: coat ?? rarestCoat(room),
    present: true,
    heardAt: room.wallTime,
    promotedIn: [],
    score: 0,
    right: 0,
    continued: false,
    verdict: null,
    ...startingPoint(room),
  };
  return { ...room, seats: [...room.seats, seat], nextSeat: seat.id + 1, host: room.host ?? seat.id };
}

/** Once play has begun a seat is kept. In the lobby it is given up, and with it the role of host. */
export function leave(room: Room, leaver: Seat): Room {
  if (room.phase.name !== 'lobby') return leaver.present ? changeSeat(room, leaver.id, { present: false }) : room;
  const seats = room.seats.filter((seat) => seat.id !== leaver.id);
  const heir = seats.find((seat) => seat.present) ?? seats[0];
  return { ...room, seats, host: room.host === leaver.id ? (heir?.id ?? null) : room.host };
}
