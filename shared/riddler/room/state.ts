// A room's whole state: plain JSON, stored as it is. It holds no riddle's text, only positions in its pack.

import type { Coat } from '../../coats.ts';
import type { Seed } from '../../random.ts';
import type { Pack } from '../pack.ts';
import { allLevelsOf, DEFAULT_PACK_ID, type PackSelection } from '../selection.ts';
import type { RoomSettings } from '../settings.ts';

export const ROOM_FORMAT = 1;

/** Milliseconds on the server's clock. Presence is kept in these. */
export type WallTime = number;
/** Milliseconds that the room has run for. Every game deadline is kept in these, so a freeze shifts them all. */
export type PlayTime = number;

/** Riddle `number` of `level`, both counted from 1. */
export type Place = { level: number; number: number };

/** Who is asking, or whose a seat is. */
export type Owner = { guest: string | null; account: string | null };

export type SeatId = number;

export type Outcome = 'right' | 'wrong' | 'passed' | 'timed-out' | 'missed';

/** `afterMs` counts from the riddle's first opening to anyone. */
export type FinishedTurn = { state: 'done'; outcome: Outcome; text: string | null; hinted: boolean; afterMs: number };

/** One player's part in the current riddle. */
export type Turn =
  | { state: 'not-offered' }
  | { state: 'unopened' }
  | { state: 'thinking'; endsAt: PlayTime | null; hinted: boolean }
  | FinishedTurn;

export type Verdict = {
  level: number;
  outcome: 'promoted' | 'missed' | 'out';
  right: number;
  passMark: number;
  /** Runs only while its reader is present and in company. */
  endsAt: PlayTime | null;
};

export type Seat = {
  id: SeatId;
  owner: Owner;
  name: string;
  /** Kept so that a join does not have to normalise every name in the room. */
  nameKey: string;
  coat: Coat;
  present: boolean;
  heardAt: WallTime;
  lives: number;
  promotedIn: number[];
  /** `score` and `right` leave out the current riddle, whose turn is banked when the room leaves its reveal. */
  score: number;
  right: number;
  /** How many of this level's riddles, past and to come, count for this player. */
  offered: number;
  turn: Turn;
  continued: boolean;
  /** Decided, and not yet read. */
  verdict: Verdict | null;
};

export type Asking = {
  name: 'asking';
  firstOpenedAt: PlayTime | null;
  firstAnswerAt: PlayTime | null;
  countdownEndsAt: PlayTime | null;
};
/** `endsAt` runs only in company. */
export type Reveal = { name: 'reveal'; heldUntil: PlayTime; endsAt: PlayTime | null };
export type Phase = { name: 'lobby'; hostGone: boolean } | Asking | Reveal | { name: 'over' };

/** What the rules need to know of a level. `pool` is how many riddles it can draw from. */
export type LevelPlan = { ask: number; pass: number; shuffle: boolean; pool: number };

export type FinishedRiddle = Place & {
  /** Its position in the pack's level. */
  index: number;
  attempts: (Omit<FinishedTurn, 'state'> & { seat: SeatId; points: number })[];
};

export type Room = {
  format: typeof ROOM_FORMAT;
  code: string;
  /** Rises whenever a view may have changed. */
  version: number;
  settings: RoomSettings;
  selection: PackSelection;
  /** The selected levels only. */
  levels: LevelPlan[];
  seed: Seed;
  /** The same moment on both clocks: when the last command was applied. */
  wallTime: WallTime;
  playTime: PlayTime;
  /** Why play time is standing still, if it is. */
  frozen: 'nobody-present' | 'outage' | null;
  phase: Phase;
  place: Place;
  /** This level's riddles in the order of asking, as positions in the pack's level. */
  drawn: number[];
  /** Null only while the lobby is empty. */
  host: SeatId | null;
  seats: Seat[];
  nextSeat: SeatId;
  /** Riddles that the room has left, until the store moves them to their own table. */
  finished: FinishedRiddle[];
};

export const plansOf = (pack: Pack): LevelPlan[] =>
  pack.levels.map(({ ask, pass, shuffle, riddles }) => ({ ask, pass, shuffle, pool: riddles.length }));

/** An empty lobby, set to play all of the default pack. The first to join is its host. */
export function newRoom(code: string, pack: Pack, settings: RoomSettings, seed: Seed, now: WallTime): Room {
  return {
    format: ROOM_FORMAT,
    code,
    version: 0,
    settings,
    selection: allLevelsOf(DEFAULT_PACK_ID, pack.levels),
    levels: plansOf(pack),
    seed,
    wallTime: now,
    playTime: 0,
    frozen: 'nobody-present',
    phase: { name: 'lobby', hostGone: false },
    place: { level: 1, number: 1 },
    drawn: [],
    host: null,
    seats: [],
    nextSeat: 1,
    finished: [],
  };
}

export function planOf(room: Room, level = room.place.level): LevelPlan {
  const plan = room.levels[level - 1];
  if (!plan) throw new RangeError(`Room ${room.code} has no level ${level}`);
  return plan;
}

/** The current riddle's position in the pack's level. */
export function drawnIndex(room: Room): number {
  const index = room.drawn[room.place.number - 1];
  if (index === undefined) throw new RangeError(`Room ${room.code} has drawn no riddle ${room.place.number}`);
  return index;
}

export const isAt = (room: Room, { level, number }: Place) =>
  room.place.level === level && room.place.number === number;
