// What keeps a draft from being a pack, field by field.
import { PACK_LIMITS } from '../../shared/riddler/pack.ts';
import {
  answersOf,
  choicesOf,
  countIn,
  type Draft,
  isBlank,
  type LevelDraft,
  type RiddleDraft,
  writtenIn,
} from './draft.ts';

export type Fault =
  | { is: 'missing' | 'no-riddles' | 'no-answer' | 'none-right' | 'too-few' | 'repeated' }
  | { is: 'too-long' | 'too-many'; max: number }
  | { is: 'out-of-range'; min: number; max: number };

type Faults<Field extends string> = { [Name in Field]?: Fault };

export const anyIn = (faults: Faults<string>): boolean => Object.values(faults).some(Boolean);

const overLength = (typed: string, max: number): Fault | undefined =>
  typed.trim().length > max ? { is: 'too-long', max } : undefined;

export const required = (typed: string, max: number): Fault | undefined =>
  typed.trim() === '' ? { is: 'missing' } : overLength(typed, max);

function outside(typed: string, min: number, max: number): Fault | undefined {
  const count = countIn(typed);
  return count === undefined || (count >= min && count <= max) ? undefined : { is: 'out-of-range', min, max };
}

export const mostOptions = ({ kind }: RiddleDraft): number =>
  kind === 'typed' ? PACK_LIMITS.answers : PACK_LIMITS.choices;

function optionsFault(riddle: RiddleDraft): Fault | undefined {
  const shown = riddle.kind === 'typed' ? answersOf(riddle) : choicesOf(riddle);
  if (shown.length > mostOptions(riddle)) return { is: 'too-many', max: mostOptions(riddle) };
  if (shown.some((option) => option.length > PACK_LIMITS.answer)) return { is: 'too-long', max: PACK_LIMITS.answer };
  if (riddle.kind === 'typed') return shown.length === 0 ? { is: 'no-answer' } : undefined;
  if (shown.length < 2) return { is: 'too-few' };
  if (new Set(shown).size < shown.length) return { is: 'repeated' };
  return answersOf(riddle).length === 0 ? { is: 'none-right' } : undefined;
}

export function riddleFaults(riddle: RiddleDraft): Faults<'question' | 'options' | 'hint' | 'explanation'> {
  if (isBlank(riddle)) return {};
  return {
    question: required(riddle.question, PACK_LIMITS.prose),
    options: optionsFault(riddle),
    hint: overLength(riddle.hint, PACK_LIMITS.prose),
    explanation: overLength(riddle.explanation, PACK_LIMITS.prose),
  };
}

export function levelFaults(level: LevelDraft): Faults<'name' | 'ask' | 'pass' | 'riddles'> {
  const name = required(level.name, PACK_LIMITS.levelName);
  const written = writtenIn(level).length;
  if (written === 0) return { name, riddles: { is: 'no-riddles' } };
  const ask = outside(level.ask, 1, written);
  return { name, ask, pass: outside(level.pass, 0, ask ? written : (countIn(level.ask) ?? written)) };
}

export const packFaults = ({ title, credit }: Draft): Faults<'title' | 'credit'> => ({
  title: required(title, PACK_LIMITS.title),
  credit: overLength(credit, PACK_LIMITS.prose),
});

/** Where the first fault is: in the pack's own fields, a level's, or a riddle. Null if the draft is a sound pack. */
export function firstFault(draft: Draft): { level?: number; riddle?: string } | null {
  if (anyIn(packFaults(draft))) return {};
  for (const [index, level] of draft.levels.entries()) {
    if (anyIn(levelFaults(level))) return { level: index };
    const faulty = level.riddles.find((riddle) => anyIn(riddleFaults(riddle)));
    if (faulty) return { level: index, riddle: faulty.id };
  }
  return null;
}
