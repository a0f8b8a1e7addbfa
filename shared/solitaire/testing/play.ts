import { inLanguage } from '../../text.ts';
import { replayRecord } from '../catalogue.ts';
import { faceCode } from '../engine/card.ts';
import { newDeck } from '../engine/deck.ts';
import { parseMove } from '../engine/move.ts';
import { positionOf } from '../engine/position.ts';

/** Adds every card that `piles` leaves out to the bottom of the pile `rest`, so a test names only what matters. */
export function withRest(piles: Record<string, string>, rest: string, { faceUp = false, deck = {} } = {}) {
  const left = newDeck(deck).map(faceCode);
  for (const code of Object.values(piles).join(' ').toUpperCase().split(' ').filter(Boolean)) {
    if (!left.includes(code)) throw new Error(`The test uses ${code} too often.`);
    left.splice(left.indexOf(code), 1);
  }
  const cards = faceUp ? left.join(' ') : left.join(' ').toLowerCase();
  return { ...piles, [rest]: `${cards} ${piles[rest] ?? ''}`.trim() };
}

/** A game to poke at in the notation of records. */
export function sit(record: object) {
  const game = replayRecord(record);
  return {
    game,
    get at() {
      return positionOf(game);
    },
    /** Plays each move as a turn, and throws if one is refused. */
    play(...moves: string[]) {
      for (const move of moves) {
        const why = this.refusal(move);
        if (why) throw new Error(`${move} was refused: ${why}`);
      }
      return this.at;
    },
    /** Tries a move, and returns why it was refused, or null if it was played. */
    refusal(move: string) {
      const played = game.play(parseMove(move));
      return played.ok ? null : inLanguage(played.reason);
    },
  };
}

/** Every combination of a game's options. */
export const optionSets = (module) =>
  Object.entries(module.options ?? {}).reduce(
    (sets, [name, values]) => sets.flatMap((set) => values.map((value) => ({ ...set, [name]: value }))),
    [{}],
  );

/** All that undo must bring back: cards by identity and facing, places, counters, tallies and the generator. */
export const stateOf = ({ table }) =>
  JSON.stringify([
    table.allPiles.map((pile) => [pile.id, pile.x, pile.y, pile.cards.map((card) => [card.id, card.faceUp])]),
    table.allCounters.map((counter) => [counter.name, counter.value]),
    table.seed,
  ]);
