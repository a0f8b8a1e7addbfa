import { accountBelongings } from './accounts/belongings.ts';
import type { Belongings } from './accounts/lists.ts';
import { dailyBelongings } from './daily/belongings.ts';
import { packBelongings } from './packs/belongings.ts';
import { resultBelongings } from './results/belongings.ts';
import { roomBelongings } from './rooms/belongings.ts';
import { saveBelongings } from './saves/belongings.ts';

/** What each feature keeps of an account, in the order of the player's file. Every `account_id` is answered for. */
export const belongings: Belongings[] = [
  accountBelongings,
  saveBelongings,
  dailyBelongings,
  packBelongings,
  resultBelongings,
  roomBelongings,
];
