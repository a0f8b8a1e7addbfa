import { inLanguage } from '../../text.ts';
import { replayRecord } from '../catalogue.ts';
import type { GameModule } from '../engine/api.ts';
import { parseMove } from '../engine/move.ts';
import { positionOf } from '../engine/position.ts';
import { parseRecord, replay } from '../engine/record.ts';

export { optionSets } from '../conformance/plans.ts';
export { withRest } from './rest.ts';

/** A game to poke at in the notation of records. Without `module`, the record names a bundled game. */
export function sit(record: object, module?: GameModule) {
  const game = module ? replay(module, parseRecord({ game: module.id, ...record })) : replayRecord(record);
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

/** All that undo must bring back: cards by identity and facing, places, counters, tallies and the generator. */
export const stateOf = ({ table }) =>
  JSON.stringify([
    table.allPiles.map((pile) => [pile.id, pile.x, pile.y, pile.cards.map((card) => [card.id, card.faceUp])]),
    table.allCounters.map((counter) => [counter.name, counter.value]),
    table.seed,
  ]);
