// A table as a script describes it. The bounds keep even a forged one cheap to draw.
import * as z from 'zod';
import { because } from '../engine/schema-issue.ts';
import { TABLE_LIMITS, TEXT_LIMITS } from '../engine/shapes.ts';
import { textOf } from './module.ts';

export const pileId = z
  .string()
  .regex(/^[a-z][a-z0-9-]*$/i)
  .max(TABLE_LIMITS.name + 3);
const cardId = z
  .int()
  .min(0)
  .max(TABLE_LIMITS.cards - 1);
export const cardCount = z.int().min(1).max(TABLE_LIMITS.cards);
const rank = z.int().min(1).max(13);
const coordinate = z.number().min(-TABLE_LIMITS.place).max(TABLE_LIMITS.place);
const point = z.tuple([coordinate, coordinate]);

const pile = z.object({
  id: pileId,
  role: z.enum(['tableau', 'foundation', 'cell', 'stock', 'waste', 'reserve']),
  name: textOf(TEXT_LIMITS.label).nullable(),
  places: z.object({ at: point, upright: point, sideways: point }),
  fan: z.enum(['none', 'down', 'right']),
  show: cardCount.nullable(),
  room: cardCount,
  mark: z.union([rank, z.enum(['redeal', 'spent', 'paw', 'none'])]).nullable(),
  badge: textOf(TEXT_LIMITS.badge).nullable(),
  asks: z.boolean(),
  tap: textOf(TEXT_LIMITS.label).nullable(),
  cards: z.array(z.object({ id: cardId, rank, suit: z.enum(['C', 'D', 'H', 'S']), faceUp: z.boolean() })),
});

const allDifferent = (items: unknown[]) => new Set(items).size === items.length;

export const snapshotSchema = z.object({
  piles: z
    .array(pile)
    .max(TABLE_LIMITS.piles)
    .refine(
      (piles) => allDifferent(piles.map((each) => each.id)),
      because({ en: 'a pile is there twice', ja: '同じ山が2つあります' }),
    )
    .refine(
      (piles) => allDifferent(piles.flatMap(({ cards }) => cards.map((card) => card.id))),
      because({ en: 'a card is there twice', ja: '同じカードが2枚あります' }),
    ),
  moved: z.array(cardId).max(TABLE_LIMITS.cards),
});
