// How a game begins: which options and rules, and which cards where. All of it may come from outside.
import { inLanguage } from '../../text.ts';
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
export class RecordError extends Error {}

/** Every option of the game, with defaults for those not chosen. */
export function resolveOptions(module: GameModule, chosen: Start['options'] = {}): Options {
  const choices = module.options ?? {};
  for (const [name, value] of Object.entries(chosen)) {
    const allowed = Object.hasOwn(choices, name) ? choices[name] : undefined;
    if (!allowed) throw new RecordError(`${module.id} has no option "${name}".`);
    if (!allowed.includes(value)) {
      const list = allowed.map((choice) => JSON.stringify(choice)).join(' or ');
      throw new RecordError(`The option "${name}" must be ${list}, not ${JSON.stringify(value)}.`);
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
    if (!to) throw new RecordError(`This game has no pile "${id}".`);
    for (const code of codes.split(' ').filter(Boolean)) {
      const wanted = parseCard(code);
      if (!wanted) throw new RecordError(`"${code.slice(0, 20)}" in ${id} is not a card.`);
      const index = left.findIndex((card) => card.rank === wanted.rank && card.suit === wanted.suit);
      if (index < 0) throw new RecordError(`${faceCode(wanted)} in ${id} is one more than this game's deck has.`);
      legs.push({ cards: left.splice(index, 1), to, faceUp: wanted.faceUp });
    }
  }
  if (left.length > 0) throw new RecordError(`Cards are missing: ${left.map(faceCode).join(' ')}.`);
  table.transfer(...legs);
}

export function setCounters(table: GameTable, counters: NonNullable<Start['counters']>): void {
  for (const [name, value] of Object.entries(counters)) {
    const counter = table.allCounters.find((known) => known.name === name && known.kind === 'counter');
    if (!counter) throw new RecordError(`This game, with these options, has no counter "${name}".`);
    counter.value = value;
  }
}

export function checkPosition(table: GameTable, rules: Rules): void {
  for (const pile of table.allPiles) {
    const ruling = pile.empty || (pile.spec.holds?.(topOf(pile, pile.size), pile) ?? true);
    if (ruling === true) continue;
    throw new RecordError(`${pile.id} cannot hold ${pile.cards.map(cardCode).join(' ')}.${because(ruling)}`);
  }
  const ruling = rules.possible?.() ?? true;
  if (ruling !== true) throw new RecordError(`No game can reach this position.${because(ruling)}`);
}

const because = (ruling: Exclude<Ruling, true>): string => (ruling ? ` ${inLanguage(ruling)}` : '');
