import type { Card, GameModule, Options, Rules, Text } from './api.ts';
import { dealOrder, newDeck, reshuffleSeed } from './deck.ts';
import { RestlessError } from './errors.ts';
import { History } from './history.ts';
import { kit } from './kit.ts';
import { legalMoves, objectToMove, topOf } from './legality.ts';
import { formatMove, type Move } from './move.ts';
import type { TablePile } from './pile.ts';
import { reasons } from './reasons.ts';
import { checkRules } from './shapes.ts';
import { checkPosition, layOut, RecordError, resolveOptions, type Start, setCounters } from './start.ts';
import { GameTable } from './table.ts';

export interface GameSite {
  /** A transfer has just happened, or cards have turned over. The table shows the position right after it. */
  cardsChanged(cards: readonly Card[], table: GameTable): void;
}

export type Played = { readonly ok: true } | { readonly ok: false; readonly move: Move; readonly reason: Text };

/** Far more than any real chain of consequences: a `settle` that gets this far would never stop. */
const MAX_SETTLES = 1000;

class Refused {
  constructor(readonly played: Played) {}
}

/** One deal of one game being played: a module's rules, a table, and the history of its turns. */
export class Game {
  readonly history = new History();
  readonly table: GameTable;
  readonly options: Options;
  readonly rulesVersion: number;
  /** Cards that the player has taken off a foundation, which auto-play must leave alone. It is no part of the position. */
  readonly spared = new Set<Card>();
  #rules!: Rules;
  #supposing = false;

  /** Throws a `RecordError` if `start` does not suit the game. */
  constructor(
    readonly module: GameModule,
    readonly start: Start,
    site?: GameSite,
  ) {
    const { deal = 1, piles, counters = {}, rules = module.rules } = start;
    if (rules > module.rules)
      throw new RecordError({
        en: `This record needs newer rules of ${module.id}: please update.`,
        ja: `この記録には ${module.id} の新しいルールが必要です。更新してください。`,
      });
    this.rulesVersion = rules;
    this.options = Object.freeze(resolveOptions(module, start.options));
    this.table = new GameTable(this.history, reshuffleSeed(deal), {
      cardsChanged: (cards) => this.#supposing || this.history.read(() => site?.cardsChanged(cards, this.table)),
    });

    this.history.setUp(() => {
      this.#rules = module.create(this.table, kit, this.options, rules);
      checkRules(this.#rules);
      const deck = newDeck(this.#rules.deck);
      if (piles) layOut(this.table, deck, piles);
      else this.#rules.deal(dealOrder(deck, deal, this.#rules.deck));
      setCounters(this.table, counters);
      if (piles) checkPosition(this.table, this.#rules);
      this.#settle();
      // The score follows from the moves alone, whatever the deal turned up or the start set off.
      for (const counter of this.table.allCounters) if (counter.kind === 'tally') counter.reset();
    });
  }

  get rules(): Rules {
    return this.#rules;
  }

  get won(): boolean {
    return Boolean(this.#rules.won());
  }

  /** Null if the game keeps none. */
  get score(): number | null {
    return this.table.allCounters.find((counter) => counter.name === 'score')?.value ?? null;
  }

  legalMoves(): Move[] {
    return this.history.read(() => (this.won ? [] : legalMoves(this.table)));
  }

  play(...moves: Move[]): Played {
    return this.playTurn(moves);
  }

  /**
   * Plays the moves as one turn, asking for each only when the last is done. If one is refused, or the module throws,
   * the table is left as it was.
   */
  playTurn(moves: Iterable<Move>): Played {
    try {
      this.#turn(() => {
        for (const move of moves) {
          const reason = this.playWithin(move);
          if (reason !== null) throw new Refused({ ok: false, move, reason });
        }
      });
      return { ok: true };
    } catch (error) {
      if (error instanceof Refused) return error.played;
      throw error;
    }
  }

  /** Lets `body` change the table as a game's own effects may, in one turn written as `cause`. No change is no turn. */
  tinker(cause: string, body: () => void): void {
    const { history } = this;
    this.#turn(() => {
      history.write(null, body);
      if (history.changes > 0) history.write(cause, () => this.#settle());
    });
  }

  /** Makes a legal move that nobody sees, and returns the way to take it back. Take back the latest first. */
  suppose(move: Move): () => void {
    this.#supposing = true;
    try {
      return this.history.suppose(() => this.#perform(move));
    } finally {
      this.#supposing = false;
    }
  }

  undo(): boolean {
    return this.history.undo();
  }

  redo(): boolean {
    return this.history.redo();
  }

  /** Makes a move as part of the turn that is open. Returns why not, if it is refused. */
  playWithin(move: Move): Text | null {
    const reason = this.history.read(() => (this.won ? reasons.gameWon : objectToMove(this.table, move)));
    if (reason !== null) return reason;
    const [from, to] = move.kind === 'drop' ? [this.table.find(move.from), this.table.find(move.to)] : [];
    if (from?.top && to?.role === 'foundation') this.spared.delete(from.top);
    else if (from?.top && from.role === 'foundation') this.spared.add(from.top);
    this.#perform(move);
    return null;
  }

  #turn(body: () => void): void {
    const spared = [...this.spared];
    try {
      this.history.turn(body);
    } catch (error) {
      this.spared.clear();
      for (const card of spared) this.spared.add(card);
      throw error;
    }
  }

  #perform(move: Move): void {
    const pile = (id: string): TablePile => this.table.find(id) as TablePile;
    this.history.write(formatMove(move), () => {
      if (move.kind === 'tap') pile(move.pile).spec.tap?.run(pile(move.pile));
      else this.#drop(pile(move.from), pile(move.to), move.count);
      this.#settle();
    });
  }

  #drop(from: TablePile, to: TablePile, count: number): void {
    const cards = topOf(from, count);
    if (to.spec.drop) to.spec.drop(cards, to, from);
    else this.table.transfer({ cards, to });
    this.#rules.moved?.(cards, to, from);
  }

  #settle(): void {
    for (let round = 0; round < MAX_SETTLES; round++) {
      const before = this.history.changes;
      this.#rules.settle?.();
      if (this.history.changes === before) return;
    }
    throw new RestlessError();
  }
}
