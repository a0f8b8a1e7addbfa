// What the suite hands back. It may come out of a sandbox, so it is plain data and every part has a limit.
import * as z from 'zod';
import { recordSchema } from '../engine/record.ts';

export const MAX_EXPLANATION = 1000;

export const titles = {
  runs: { en: 'It loads, deals and plays without an error', ja: '読み込み、配札、プレイでエラーが出ないこと' },
  chance: { en: 'It uses no chance or clock of its own', ja: '独自の乱数や時計を使っていないこと' },
  reads: { en: 'Its questions leave the table alone', ja: '判定がテーブルを変更しないこと' },
  settles: { en: 'Its forced consequences come to an end', ja: '自動の処理が必ず終わること' },
  cards: { en: 'Every card is on the table, once', ja: 'すべてのカードがテーブルに1枚ずつあること' },
  playable: { en: 'A deal leaves something to play', ja: '配ったあとに動かせる手があること' },
  places: { en: 'Each pile has a place of its own', ja: 'どの山にも専用の場所があること' },
  state: { en: 'Undo, redo and saves bring everything back', ja: '元に戻す、やり直し、保存ですべてが復元されること' },
  moves: { en: 'It plays the moves that it offers, and no others', ja: 'できると示した手だけが通ること' },
  tallies: { en: 'No tally changes what is legal', ja: 'tally がルールに影響しないこと' },
  positions: { en: 'It can start from any position that it reaches', ja: '到達したどの局面からでも始められること' },
  help: { en: 'It tells the player how to play', ja: '遊び方の説明があること' },
};
export type CheckId = keyof typeof titles;
export const CHECK_IDS = Object.keys(titles) as CheckId[];

const move = z.string().max(200);
const heading = { id: z.enum(CHECK_IDS), title: z.string().max(100) };

export const exampleSchema = z.object({
  /** The options, the deal and the shortest moves found. It opens unless the fault is in the deal itself. */
  record: recordSchema.extend({ moves: z.array(move).max(200), redo: z.array(move).max(0) }),
  /** The move to try from there, if the fault is in a move that cannot be completed. */
  next: move.nullable(),
});
export type Example = z.infer<typeof exampleSchema>;

const resultSchema = z.discriminatedUnion('status', [
  /** A check is skipped when another's fault is in its way. */
  z.object({ ...heading, status: z.enum(['passed', 'skipped']) }),
  z.object({
    ...heading,
    status: z.enum(['failed', 'advice']),
    explanation: z.string().max(MAX_EXPLANATION),
    /** The script's line, where something threw. */
    line: z.int().min(1).nullable(),
    example: exampleSchema.nullable(),
  }),
]);
export type CheckResult = z.infer<typeof resultSchema>;

/** `ok` unless a check has failed. Advice is no failure. */
export const reportSchema = z.object({ ok: z.boolean(), checks: z.array(resultSchema).max(CHECK_IDS.length) });
export type Report = z.infer<typeof reportSchema>;
