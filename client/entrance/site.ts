import type { RoomTarget } from '../app/handoff.ts';

/** What a player can do from the Title and the Menu alike. */
export interface EntranceSite {
  roomChosen(target: RoomTarget): void;
  logoutChosen(): void;
}
