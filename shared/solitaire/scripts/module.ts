// What a game says about itself, apart from its rules.
import * as z from 'zod';
import type { GameModule } from '../engine/api.ts';

/** In UTF-16 units. The longest bundled game takes 6,000. */
export const MAX_SCRIPT_LENGTH = 100_000;

export const textOf = (longest: number) =>
  z.union([z.string().max(longest), z.object({ en: z.string().max(longest), ja: z.string().max(longest).optional() })]);

const word = z.string().regex(/^[a-z][a-z0-9-]{0,63}$/i, 'use a letter, then letters, digits or hyphens');
const optionValue = z.union([z.string().min(1).max(64), z.number()]);
const fewerThan = (most: number) => (fields: object) => Object.keys(fields).length <= most;

export const gameInfo = z.strictObject({
  api: z.literal(1, 'write `api: 1`'),
  id: word,
  rules: z.int().min(1),
  name: textOf(60).refine((name) => (typeof name === 'string' ? name : name.en).trim() !== '', 'it is empty'),
  summary: textOf(100).optional(),
  family: textOf(40).optional(),
  difficulty: z.literal([1, 2, 3]).optional(),
  order: z.number().optional(),
  help: z.array(textOf(2000)).max(30).optional(),
  options: z
    .record(word, z.tuple([optionValue], optionValue).refine(fewerThan(12), 'an option has 12 values at most'))
    .refine(fewerThan(10), 'a game has 10 options at most')
    .optional(),
  labels: z.record(z.string().max(130), textOf(100)).refine(fewerThan(130), 'there are too many').optional(),
});

/** All of a module but its code, so it is safe to keep and show outside the sandbox. */
export type GameInfo = Omit<GameModule, 'create'>;

export const infoOf = ({ create: _, ...info }: GameModule): GameInfo => info;

/** Throws, saying what to change, unless `value` is a game. */
export function readModule(value: unknown): GameModule {
  if (typeof value !== 'object' || value === null) {
    throw new Error('A game is an object: write `export default { api: 1, id, rules: 1, name, create }`.');
  }
  const { create, ...rest } = value as GameModule;
  if (typeof rest.api === 'number' && rest.api > 1)
    throw new Error('This game needs a newer Neko Parlour: please update.');
  if (typeof create !== 'function') throw new Error('A game needs `create(table, kit, options)`, a function.');
  const { data, error } = gameInfo.safeParse(rest);
  if (data) return { ...data, create: create.bind(value) };
  const [issue] = error.issues;
  if (issue?.code === 'unrecognized_keys') {
    const fields = [...Object.keys(gameInfo.shape), 'create'].join(', ');
    throw new Error(`A game cannot have \`${issue.keys[0]}\`. The fields are ${fields}.`);
  }
  const missing = issue?.path.length === 1 && !(String(issue.path[0]) in rest);
  const why = issue?.code === 'invalid_union' ? 'it must be text, or an option’s number' : issue?.message;
  throw new Error(
    missing ? `A game needs \`${issue.path.join('.')}\`.` : `Check \`${issue?.path.join('.')}\`: ${why}.`,
  );
}
