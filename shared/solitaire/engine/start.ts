// How a game begins: which options and rules, and which cards where. All of it may come from outside.
import { inEachLanguage, TextError, type Translated } from '../../text.ts';
import type { Card, GameModule, Leg, Options, OptionValue, Rules, Ruling } from './api.ts';
import { cardCode, faceCode, parseCard } from './card.ts';
import { topOf } from './legality.ts';
import type { GameTable } from './table.ts';

/** A numbered deal, or literal `piles`. Beside `piles`, `deal` only seeds reshuffles. */
export interface Start {
  readonly rules?: number;
  readonly options?: Readonly<Record<string, OptionValue>>;
  readonly deal?: number;
  readonly piles?: Readonly<Record<string, string>>;
  readonly counters?: Readonly<Record<string, number>>;
}

/** The fault of a record or a start, as opposed to a bug in a module. */
export class RecordError extends TextError {}

/** Every option of the game, with defaults for those not chosen. */
export function resolveOptions(module: GameModule, chosen: Start['options'] = {}): Options {
  const choices = module.options ?? {};
  for (const [name, value] of Object.entries(chosen)) {
    const allowed = Object.hasOwn(choices, name) ? choices[name] : undefined;
    if (!allowed)
      throw new RecordError({
        en: `${module.id} has no option "${name}".`,
        ja: `${module.id} に "${name}" というオプションはありません。`,
      });
    if (!allowed.includes(value)) {
      const list = allowed.map((choice) => JSON.stringify(choice));
      const given = JSON.stringify(value);
      throw new RecordError({
        en: `The option "${name}" must be ${list.join(' or ')}, not ${given}.`,
        ja: `オプション "${name}" に ${given} は使えません。使えるのは ${list.join('、')} です。`,
      });
    }
  }
  return Object.fromEntries(Object.entries(choices).map(([name, values]) => [name, chosen[name] ?? values[0]]));
}

/** Puts each card of the deck where `piles` says. It must be there exactly once. */
export function layOut(table: GameTable, deck: readonly Card[], piles: NonNullable<Start['piles']>): void {
  const left = [...deck];
  const legs: Leg[] = [];
  for (const [id, codes] of Object.entries(piles)) {
    const to = table.find(id);
    if (!to)
      throw new RecordError({
        en: `This game has no pile "${id}".`,
        ja: `このゲームに "${id}" という山はありません。`,
      });
    for (const code of codes.split(' ').filter(Boolean)) {
      const wanted = parseCard(code);
      if (!wanted)
        throw new RecordError({
          en: `"${code.slice(0, 20)}" in ${id} is not a card.`,
          ja: `${id} の "${code.slice(0, 20)}" はカードではありません。`,
        });
      const index = left.findIndex((card) => card.rank === wanted.rank && card.suit === wanted.suit);
      if (index < 0)
        throw new RecordError({
          en: `${faceCode(wanted)} in ${id} is one more than this game's deck has.`,
          ja: `${id} の ${faceCode(wanted)} は、このゲームのデッキにある枚数を超えています。`,
        });
      legs.push({ cards: left.splice(index, 1), to, faceUp: wanted.faceUp });
    }
  }
  const missing = left.map(faceCode).join(' ');
  if (missing) throw new RecordError({ en: `Cards are missing: ${missing}.`, ja: `カードが足りません：${missing}` });
  table.transfer(...legs);
}

export function setCounters(table: GameTable, counters: NonNullable<Start['counters']>): void {
  for (const [name, value] of Object.entries(counters)) {
    const counter = table.allCounters.find((known) => known.name === name && known.kind === 'counter');
    if (!counter)
      throw new RecordError({
        en: `This game, with these options, has no counter "${name}".`,
        ja: `このゲームのこのオプションには、"${name}" というカウンターがありません。`,
      });
    counter.value = value;
  }
}

export function checkPosition(table: GameTable, rules: Rules): void {
  for (const pile of table.allPiles) {
    const ruling = pile.empty || (pile.spec.holds?.(topOf(pile, pile.size), pile) ?? true);
    if (ruling === true) continue;
    const cards = pile.cards.map(cardCode).join(' ');
    throw refusal({ en: `${pile.id} cannot hold ${cards}.`, ja: `${pile.id} に ${cards} は置けません。` }, ruling);
  }
  const ruling = rules.possible?.() ?? true;
  if (ruling !== true)
    throw refusal({ en: 'No game can reach this position.', ja: 'この局面になることはありえません。' }, ruling);
}

function refusal(fault: Translated, ruling: Exclude<Ruling, true>): RecordError {
  if (!ruling) return new RecordError(fault);
  const why = inEachLanguage(ruling);
  return new RecordError({ en: `${fault.en} ${why.en}`, ja: fault.ja + why.ja });
}
