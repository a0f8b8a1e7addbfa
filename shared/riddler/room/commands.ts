import type { Coat } from '../../coats.ts';
import type { PackSelection } from '../selection.ts';
import type { RoomSettings } from '../settings.ts';
import type { LevelPlan, Owner, Place, SeatId, WallTime } from './state.ts';

/** Resumes the owner's seat if there is one. `name` is as typed. */
export type Join = { type: 'join'; owner: Owner; name?: string; coat?: Coat };

/** Each of these names its riddle or verdict, so a repeat or a late one changes nothing. */
export type PlayCommand =
  // The judge needs the pack and more, so an answer arrives already judged.
  | ({ type: 'answer'; text: string; right: boolean } & Place)
  | ({ type: 'pass' | 'hint' | 'continue' | 'countdown' } & Place)
  | { type: 'dismiss-verdict'; level: number };

export type SeatAction =
  | PlayCommand
  | { type: 'configure'; settings: Partial<RoomSettings> }
  | { type: 'choose-pack'; selection: PackSelection; levels: LevelPlan[] }
  | { type: 'start' }
  | { type: 'heartbeat' }
  | { type: 'leave' };

/** Anything but `leave` also shows that the seat's player is present. */
export type SeatCommand = SeatAction & { seat: SeatId };

export type Command =
  | Join
  | SeatCommand
  /** Many heartbeats at once, each with the time it was heard. */
  | { type: 'heartbeats'; heard: [SeatId, WallTime][] }
  /** Only lets time pass. */
  | { type: 'tick' }
  /** The server has not been serving this room since its last command, so none of that time counts. */
  | { type: 'outage' };
