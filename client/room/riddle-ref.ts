import type { RoomView } from '../../shared/riddler/view.ts';

/** Names the riddle on screen, so that a command that comes late changes nothing. */
export const riddleRefOf = ({ code, game, level, number }: RoomView) => ({ code, game, level, number });
