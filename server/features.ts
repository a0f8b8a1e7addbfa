import { accounts } from './accounts/accounts.ts';
import type { Feature } from './feature.ts';
import { rooms } from './rooms/rooms.ts';

/** Started in this order, and stopped in reverse. */
export const features: Feature[] = [accounts, rooms];
