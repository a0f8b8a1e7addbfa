import { ReadOnlyError } from './errors.ts';

/** Anything on the table that can change. Its one `apply` performs a change and returns the inverse. */
export interface Owner<Change> {
  apply(change: Change): Change;
}

/** A change and its owner. Flipping it performs the change and leaves the inverse in its place. */
interface Action {
  readonly owner: Owner<unknown>;
  change: unknown;
}

interface Turn {
  readonly moves: string[];
  readonly actions: Action[];
}

function flip(action: Action): void {
  action.change = action.owner.apply(action.change);
}

function flipBackwards(actions: readonly Action[]): void {
  for (let index = actions.length - 1; index >= 0; index--) flip(actions[index] as Action);
}

/** Groups actions into turns. It knows no kind of action, so doing, undoing and redoing are the same code. */
export class History {
  #done: Turn[] = [];
  #undone: Turn[] = [];
  #open?: Turn;
  #writable = false;

  /** Each turn's moves, oldest first. */
  get done(): string[] {
    return this.#done.map((turn) => turn.moves.join(' '));
  }

  /** The turns that can be redone, the next one first. */
  get undone(): string[] {
    return this.#undone.map((turn) => turn.moves.join(' ')).reverse();
  }

  /** How many actions the open turn holds, which tells whether something has just changed. */
  get changes(): number {
    return this.#open?.actions.length ?? 0;
  }

  /** Recording an action is what performs it. */
  perform<Change>(owner: Owner<Change>, change: Change): void {
    if (!this.#open || !this.#writable) throw new ReadOnlyError();
    this.#open.actions.push({ owner, change: owner.apply(change) });
  }

  /** Runs `body` as one turn, unless it writes down no cause. If it throws, the table is put back as it was. */
  turn(body: () => void): void {
    const turn = this.#record(body);
    if (turn.moves.length === 0) return;
    this.#done.push(turn);
    this.#undone = [];
  }

  /** A turn that cannot be undone: laying out the game. */
  setUp(body: () => void): void {
    this.#record(() => this.write(null, body));
  }

  /** Inside a turn, lets `effect` change the table, and writes `move` down as the cause. */
  write(move: string | null, effect: () => void): void {
    if (move !== null) this.#open?.moves.push(move);
    this.#allowing(true, effect);
  }

  /** Inside an effect, asks rules that may only read. */
  read<Result>(question: () => Result): Result {
    return this.#allowing(false, question);
  }

  /** Runs `body` as a turn that is no part of the history, and returns the way to take it back. */
  suppose(body: () => void): () => void {
    const { actions } = this.#record(body);
    return () => flipBackwards(actions);
  }

  undo(): boolean {
    const turn = this.#done.pop();
    if (!turn) return false;
    flipBackwards(turn.actions);
    this.#undone.push(turn);
    return true;
  }

  redo(): boolean {
    const turn = this.#undone.pop();
    if (!turn) return false;
    turn.actions.forEach(flip);
    this.#done.push(turn);
    return true;
  }

  #allowing<Result>(writable: boolean, body: () => Result): Result {
    const before = this.#writable;
    this.#writable = writable;
    try {
      return body();
    } finally {
      this.#writable = before;
    }
  }

  #record(body: () => void): Turn {
    const turn: Turn = { moves: [], actions: [] };
    const outer = this.#open;
    this.#open = turn;
    try {
      body();
      return turn;
    } catch (error) {
      flipBackwards(turn.actions);
      throw error;
    } finally {
      this.#open = outer;
    }
  }
}
