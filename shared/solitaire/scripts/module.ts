// What a game says about itself, apart from its rules.

import * as z from 'zod';
import { TextError, type Translated } from '../../text.ts';
import type { GameModule } from '../engine/api.ts';
import { because, issueText } from '../engine/schema-issue.ts';
import { strayField } from '../engine/shapes.ts';

/** In UTF-16 units. No bundled game takes a tenth of it. */
export const MAX_SCRIPT_LENGTH = 100_000;

export const textOf = (longest: number) =>
  z.union([z.string().max(longest), z.object({ en: z.string().max(longest), ja: z.string().max(longest).optional() })]);

/** Unlike `refine`, these checks can carry only the English, by which `hintFor` finds the rest. */
const HINTS = {
  word: { en: 'use a letter, then letters, digits or hyphens', ja: '英字で始め、英字・数字・ハイフンで書いてください' },
  api: { en: 'write `api: 1`', ja: '`api: 1` と書いてください' },
};

const word = z.string().regex(/^[a-z][a-z0-9-]{0,63}$/i, HINTS.word.en);
const optionValue = z.union([z.string().min(1).max(64), z.number()]);
const fewerThan = (most: number) => (fields: object) => Object.keys(fields).length <= most;

export const gameInfo = z.strictObject({
  api: z.literal(1, HINTS.api.en),
  id: word,
  rules: z.int().min(1),
  name: textOf(60).refine(
    (name) => (typeof name === 'string' ? name : name.en).trim() !== '',
    because({ en: 'it is empty', ja: '空にはできません' }),
  ),
  summary: textOf(100).optional(),
  family: textOf(40).optional(),
  difficulty: z.literal([1, 2, 3]).optional(),
  order: z.number().optional(),
  help: z.array(textOf(2000)).max(30).optional(),
  options: z
    .record(
      word,
      z
        .tuple([optionValue], optionValue)
        .refine(
          fewerThan(12),
          because({ en: 'an option has 12 values at most', ja: '1つのオプションの値は12個までです' }),
        ),
    )
    .refine(fewerThan(10), because({ en: 'a game has 10 options at most', ja: 'オプションは10個までです' }))
    .optional(),
  labels: z
    .record(z.string().max(130), textOf(100))
    .refine(fewerThan(130), because({ en: 'there are too many', ja: '数が多すぎます' }))
    .optional(),
});

/** All of a module but its code, so it is safe to keep and show outside the sandbox. */
export type GameInfo = Omit<GameModule, 'create'>;

export const infoOf = ({ create: _, ...info }: GameModule): GameInfo => info;

/** Throws, saying what to change, unless `value` is a game. */
export function readModule(value: unknown): GameModule {
  if (typeof value !== 'object' || value === null) {
    throw new TextError({
      en: 'A game is an object: write `export default { api: 1, id, rules: 1, name, create }`.',
      ja: 'ゲームはオブジェクトです。`export default { api: 1, id, rules: 1, name, create }` と書いてください。',
    });
  }
  const { create, ...rest } = value as GameModule;
  if (typeof rest.api === 'number' && rest.api > 1)
    throw new TextError({
      en: 'This game needs a newer Neko Parlour: please update.',
      ja: 'このゲームには新しい Neko Parlour が必要です。更新してください。',
    });
  if (typeof create !== 'function')
    throw new TextError({
      en: 'A game needs `create(table, kit, options)`, a function.',
      ja: 'ゲームには関数 `create(table, kit, options)` が必要です。',
    });
  const { data, error } = gameInfo.safeParse(rest);
  if (data) return { ...data, create: create.bind(value) };
  const issue = error.issues[0] as z.core.$ZodIssue;
  if (issue.code === 'unrecognized_keys') {
    throw strayField({ en: 'A game', ja: 'ゲーム' }, String(issue.keys[0]), [...Object.keys(gameInfo.shape), 'create']);
  }
  const field = issue.path.join('.');
  if (issue.path.length === 1 && !(field in rest)) {
    throw new TextError({ en: `A game needs \`${field}\`.`, ja: `ゲームには \`${field}\` が必要です。` });
  }
  const hint = hintFor(issue);
  throw new TextError({ en: `Check \`${field}\`: ${hint.en}.`, ja: `\`${field}\` を確認してください。${hint.ja}。` });
}

function hintFor(issue: z.core.$ZodIssue): Translated {
  if (issue.code === 'invalid_union') {
    return { en: 'it must be text, or an option’s number', ja: 'テキスト（オプションの値なら数も可）が必要です' };
  }
  return Object.values(HINTS).find(({ en }) => en === issue.message) ?? issueText(issue);
}
