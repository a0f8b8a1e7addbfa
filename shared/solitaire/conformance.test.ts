import fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { randomStream } from '../random.ts';
import { games, replayRecord } from './catalogue.ts';
import { MAX_DEAL, newDeck } from './engine/deck.ts';
import { Game } from './engine/game.ts';
import { formatMove } from './engine/move.ts';
import { positionOf } from './engine/position.ts';
import { recordOf } from './engine/record.ts';
import { optionSets, stateOf } from './testing/play.ts';

const cases = games.flatMap((module) =>
  optionSets(module).map((options) => [`${module.id} ${Object.values(options).join(' ')}`.trim(), module, options]),
);

const cardIds = (game) =>
  game.table.allPiles.flatMap((pile) => pile.cards.map((card) => card.id)).sort((a, b) => a - b);

/** Each legal move leads on to the next position; a pile is picked first, so that no one kind of move swamps the rest. */
function* wander(game, random, turns) {
  const pick = (items) => items[Math.floor(random() * items.length)];
  for (let turn = 0; turn < turns; turn++) {
    const legal = game.legalMoves();
    if (legal.length === 0) return;
    const pile = pick([...new Set(legal.map((move) => move.from ?? move.pile))]);
    expect(game.play(pick(legal.filter((move) => (move.from ?? move.pile) === pile)))).toEqual({ ok: true });
    yield;
  }
}

describe.each(cases)('%s', (_, module, options) => {
  const forDeals = (numRuns, check) =>
    fc.assert(
      fc.property(fc.integer({ min: 1, max: MAX_DEAL }), (deal) =>
        check(new Game(module, { deal, options }), randomStream(deal)),
      ),
      { seed: 1, numRuns, endOnFailure: true },
    );

  test('keeps every card, once', () =>
    forDeals(6, (game, random) => {
      const whole = cardIds(game);
      expect(whole.length).toBe(newDeck(game.rules.deck).length);
      expect(whole).toEqual(whole.map((_, index) => index));
      for (const _ of wander(game, random, 120)) expect(cardIds(game)).toEqual(whole);
    }));

  test('undoes and redoes exactly, in any mix with new moves', () =>
    forDeals(6, (game, random) => {
      const states = [stateOf(game)];
      for (const _ of wander(game, random, 100)) {
        states.length = game.history.done.length;
        states.push(stateOf(game));
        while (random() < 0.3 && (random() < 0.6 ? game.undo() : game.redo())) {
          expect(stateOf(game)).toBe(states[game.history.done.length]);
        }
      }
      while (game.undo()) expect(stateOf(game)).toBe(states[game.history.done.length]);
      expect(stateOf(game)).toBe(states[0]);
      while (game.redo()) expect(stateOf(game)).toBe(states[game.history.done.length]);
      expect(stateOf(game)).toBe(states.at(-1));
    }));

  test('replays from its record, undone turns included', () =>
    forDeals(4, (game, random) => {
      Array.from(wander(game, random, 80));
      game.undo();
      game.undo();
      const copy = replayRecord(JSON.parse(JSON.stringify(recordOf(game))));
      do expect(stateOf(copy)).toBe(stateOf(game));
      while (game.redo() && copy.redo());
    }));

  test('starts from any position that it has reached, written out', () =>
    forDeals(3, (game, random) => {
      for (const _ of wander(game, random, 40)) {
        const { piles, counters, legal, won } = positionOf(game);
        expect(positionOf(replayRecord({ game: module.id, options, piles, counters }))).toMatchObject({
          piles,
          counters,
          legal,
          won,
        });
      }
    }));

  test('plays every move that it lists, and refuses every other with a reason', () =>
    forDeals(2, (game, random) => {
      for (const _ of wander(game, random, 40)) {
        if (random() < 0.85) continue;
        const before = stateOf(game);
        const listed = game.legalMoves().map(formatMove).sort();
        const piles = game.table.allPiles;
        const played = piles
          .flatMap(({ id: from, size }) => [
            { kind: 'tap', pile: from },
            ...piles.flatMap(({ id: to }) =>
              Array.from({ length: size + 1 }, (_, count) => ({ kind: 'drop', from, to, count: count + 1 })),
            ),
          ])
          .filter((move) => {
            const { ok, reason } = game.play(move);
            if (ok) game.undo();
            else if (!reason) throw new Error(`${formatMove(move)} was refused with no reason.`);
            return ok;
          });
        expect(played.map(formatMove).sort()).toEqual(listed);
        expect(stateOf(game)).toBe(before);
      }
    }));
});
