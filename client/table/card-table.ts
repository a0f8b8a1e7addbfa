import { signal } from '@preact/signals';
import { bestPlace, dropsOf } from '../../shared/solitaire/advice/best-place.ts';
import type { Dealer, Update } from '../../shared/solitaire/engine/dealer.ts';
import type { Move } from '../../shared/solitaire/engine/move.ts';
import type { GameRecord } from '../../shared/solitaire/engine/record.ts';
import type { PileView } from '../../shared/solitaire/engine/snapshot.ts';
import type { Box } from '../stage/spots.ts';
import type { Stage } from '../stage/stage.ts';
import { moduleText, text } from '../text/index.ts';
import { dropTarget, handAt } from './hit.ts';
import { advance, type Hand, IDLE, type InputEvent, type InputState, type Intent } from './input-machine.ts';
import { watchPointers } from './pointer.ts';
import { runName, turnSummary } from './spoken.ts';
import { TableView, type TableViewSite } from './table-view.ts';

export interface CardTableSite extends TableViewSite {
  /** A move, an undo or a redo has changed the position. */
  played(update: Update, before: Update): void;
  /** The player tried something that the rules do not allow. */
  refused(why: string): void;
}

/** Joins the player's hand, the dealer and the picture. It knows no game: all rulings come from the dealer. */
export class CardTable {
  readonly update = signal<Update | null>(null);
  readonly input = signal<InputState>(IDLE);
  /** The latest thing for a screen reader to say. A new object makes it say even the same words again. */
  readonly announcement = signal({ words: '' });
  readonly view: TableView;

  constructor(
    private readonly stage: Stage,
    private readonly dealer: Dealer,
    private readonly site: CardTableSite,
  ) {
    this.view = new TableView(stage, site);
    watchPointers(
      stage.scene.game.canvas,
      {
        pressed: (pointer, at) => {
          this.view.skipCelebration();
          const layout = this.view.layout.value;
          const hand = layout && !this.update.value?.won ? handAt(layout, at) : null;
          this.feed({ type: 'press', pointer, at, hand, grabbable: hand !== null && this.#canGrab(hand) });
        },
        moved: (pointer, at) => this.feed({ type: 'move', pointer, at }),
        released: (pointer, at, repeat) => {
          // Many players double-click a card to send it home. The second click must not move the card beneath.
          const state = this.input.value;
          const stray = repeat && state.is === 'pressed' && !this.#pile(state.hand.pile)?.tap;
          this.feed(stray ? { type: 'cancel' } : { type: 'release', pointer, at });
        },
        interrupted: (by) => this.feed({ type: by }),
      },
      stage.signal,
    );
  }

  /** Rejects, and leaves the table as it is, if the record does not replay. */
  async open(record: GameRecord): Promise<Update> {
    const update = await this.dealer.open(record);
    if (this.stage.signal.aborted) return update;
    this.feed({ type: 'changed' });
    this.update.value = update;
    this.view.sweep();
    if (update.frames.length > 0) this.view.show(update.frames, update.now, update.won);
    else this.view.resume(update.now, update.won);
    return update;
  }

  setArea(area: Box): void {
    this.view.setArea(area);
    this.feed({ type: 'resize' });
  }

  async undo(): Promise<void> {
    this.#adopt(await this.dealer.undo(), null, text().cards.undone);
  }

  async redo(): Promise<void> {
    this.#adopt(await this.dealer.redo(), null, text().cards.redone);
  }

  /** The piles that would take the hand, the best first. */
  takers({ pile, count }: Hand): string[] {
    const update = this.update.value;
    if (!update) return [];
    const best = bestPlace(update.now, update.legal, pile, count);
    return dropsOf(update.legal, pile, count)
      .sort((a, b) => Number(b === best) - Number(a === best))
      .map((drop) => drop.to);
  }

  feed(event: InputEvent): void {
    const before = this.input.value;
    const [state, intent] = advance(before, event);
    if (state !== before || event.type === 'resize') {
      this.input.value = state;
      this.view.showHand(state, state.is === 'idle' ? [] : this.takers(state.hand));
    }
    if (intent) void this.#carryOut(intent);
  }

  async #carryOut(intent: Intent): Promise<void> {
    const { hand } = intent;
    const dropOn = (to: string): Promise<void> => this.#play({ kind: 'drop', from: hand.pile, to, count: hand.count });
    if (intent.to === 'place') return dropOn(intent.pile);
    if (intent.to === 'drop') {
      const layout = this.view.layout.value;
      const target = layout && dropTarget(layout, hand, intent.by, this.takers(hand));
      return target ? dropOn(target) : undefined;
    }

    const [update, pile] = [this.update.value, this.#pile(hand.pile)];
    if (!update || !pile) return undefined;
    const best = intent.to === 'tap' && bestPlace(update.now, update.legal, hand.pile, hand.count);
    if (best) return this.#play(best);
    // Dragging at a stock is taken for a tap, as a hurried thumb often slides.
    if (pile.tap !== null) return this.#play({ kind: 'tap', pile: hand.pile });
    if (hand.count === 0) return undefined;
    const objection = await this.dealer.objectToGrab(hand.pile, hand.count);
    return this.#refuse(objection === null ? text().cards.nowhere(runName(pile, hand.count)) : moduleText(objection));
  }

  async #play(move: Move): Promise<void> {
    const outcome = await this.dealer.play(move);
    if (outcome.ok) this.#adopt(outcome.update, move);
    else this.#refuse(moduleText(outcome.reason));
  }

  #refuse(why: string): void {
    if (this.stage.signal.aborted) return;
    this.announcement.value = { words: why };
    this.site.refused(why);
  }

  #adopt(update: Update | null, move: Move | null, lead = ''): void {
    const before = this.update.value;
    if (!update || !before || this.stage.signal.aborted) return;
    this.feed({ type: 'changed' });
    this.update.value = update;
    this.view.show(update.frames, update.now, update.won);
    this.announcement.value = { words: `${lead} ${turnSummary(move, before.now, update.now)}`.trim() };
    this.site.played(update, before);
  }

  #pile(id: string): PileView | undefined {
    return this.update.value?.now.piles.find((pile) => pile.id === id);
  }

  #canGrab({ pile, count }: Hand): boolean {
    return this.update.value?.grabs[pile]?.includes(count) ?? false;
  }
}
