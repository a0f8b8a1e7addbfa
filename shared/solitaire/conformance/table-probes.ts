// Probes of what lies on the table.
import { homecomings } from '../advice/auto-play.ts';
import { finishingMoves } from '../advice/finish.ts';
import { faceCode } from '../engine/card.ts';
import { newDeck } from '../engine/deck.ts';
import { Game } from '../engine/game.ts';
import { positionOf } from '../engine/position.ts';
import { snapshotOf } from '../engine/snapshot.ts';
import { faultIn } from './finding.ts';
import { findings } from './findings.ts';
import { describeLegal } from './likeness.ts';
import type { Sitting } from './sitting.ts';

const FIRST_MOVE_DEALS = 30;

/** Asks all that a front end asks, so that each hook has its chance to throw. */
export function askEverything(sitting: Sitting): void {
  for (const game of sitting.walk(120)) {
    snapshotOf(game.table);
    if (game.rules.safe) for (const { card, from, to } of homecomings(game)) game.rules.safe(card, from, to);
  }
}

/** Finish looks ahead by making moves and taking them back, so it is asked only once undo is known to work. */
export function askToFinish(sitting: Sitting): void {
  if (sitting.game.rules.finish) for (const game of sitting.sample(120, 0.1)) finishingMoves(game);
}

export function countCards(sitting: Sitting): void {
  const deck = newDeck(sitting.game.rules.deck);
  for (const { table } of sitting.walk(120)) {
    const unseen = new Set(deck.map((card) => card.id));
    const extra = table.allPiles.flatMap((pile) => pile.cards).filter((card) => !unseen.delete(card.id));
    if (extra.length > 0) throw findings.extra(extra.map(faceCode));
    if (unseen.size > 0) throw findings.lost(deck.filter((card) => unseen.has(card.id)).map(faceCode), deck.length);
  }
}

/** One dead deal is bad luck. It takes a run of them to make a fault. */
export function findFirstMove({ site, plan }: Sitting): void {
  let won = 0;
  for (let deal = 1; deal <= FIRST_MOVE_DEALS; deal++) {
    site.breathe();
    const game = new Game(site.load(), { deal, options: plan.options });
    if (game.legalMoves().length > 0) return;
    if (game.won) won++;
  }
  throw won === FIRST_MOVE_DEALS ? findings.wonAtOnce(won) : findings.noFirstMove(FIRST_MOVE_DEALS);
}

export function comparePlaces(sitting: Sitting): void {
  for (const { table } of sitting.walk(40)) {
    for (const arrangement of ['at', 'upright', 'sideways'] as const) {
      const taken = new Map<string, string>();
      for (const pile of table.allPiles) {
        const place = `[${pile.placeIn(arrangement).join(', ')}]`;
        const other = taken.get(place);
        if (other) throw findings.stacked(other, pile.id, place, arrangement);
        taken.set(place, pile.id);
      }
    }
  }
}

export function setOutPositions(sitting: Sitting): void {
  const module = sitting.site.load();
  for (const game of sitting.walk(40)) {
    const { piles, counters, legal, won } = positionOf(game);
    let copy: ReturnType<typeof positionOf>;
    try {
      copy = positionOf(new Game(module, { options: game.options, piles, counters }));
    } catch (error) {
      const { message, line } = faultIn(error);
      throw findings.cannotStart(message, line);
    }
    const same = JSON.stringify([copy.piles, copy.counters, copy.won]) === JSON.stringify([piles, counters, won]);
    const difference = same
      ? describeLegal(legal, copy.legal)
      : { en: 'it turns into another position', ja: '別の局面に変わってしまいます' };
    if (difference) throw findings.cannotStart(difference);
  }
}

export function readHelp({ site }: Sitting): void {
  if (!site.load().help?.length) throw findings.noHelp();
}
