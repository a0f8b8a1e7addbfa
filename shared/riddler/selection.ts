import * as z from 'zod';
import type { Language } from '../text.ts';
import { PACK_LIMITS, type Pack, packId } from './pack.ts';

const level = z.int().min(1).max(PACK_LIMITS.levels);

/** What a room plays: a pack, by its id in `pack:list`, and a run of its levels, counted from 1. */
export const packSelection = z.object({ pack: packId, firstLevel: level, lastLevel: level });
export type PackSelection = z.infer<typeof packSelection>;

export const DEFAULT_PACK_ID = 'parlour-riddles';
/** The built-in pack that a new room starts with, by its host's language. */
export const FIRST_PACK_IDS: Record<Language, string> = { en: DEFAULT_PACK_ID, ja: 'nazonazo' };

export const allLevelsOf = (pack: string, levels: readonly unknown[]): PackSelection => ({
  pack,
  firstLevel: 1,
  lastLevel: levels.length,
});

/** The nearest run of levels that a pack has, which may have lost some since it was selected. */
export function fitted(selection: PackSelection, { levels }: Pack): PackSelection {
  const lastLevel = Math.min(selection.lastLevel, levels.length);
  return { ...selection, firstLevel: Math.min(selection.firstLevel, lastLevel), lastLevel };
}

/** A pack of the selected levels alone, so that the rules count from the first. */
export const excerpt = (pack: Pack, { firstLevel, lastLevel }: PackSelection): Pack => ({
  ...pack,
  levels: pack.levels.slice(firstLevel - 1, lastLevel),
});
