import { type ReadonlySignal, signal } from '@preact/signals';
import type { AutoPlay } from '../../shared/solitaire/advice/auto-play.ts';
import { bestPlace, dropsOf } from '../../shared/solitaire/advice/best-place.ts';
import { autoPlayAfter, type Hint } from '../../shared/solitaire/counsel/hint.ts';
import type { Dealer, Update } from '../../shared/solitaire/engine/dealer.ts';
import { isSameMove, type Move } from '../../shared/solitaire/engine/move.ts';
import type { GameRecord } from '../../shared/solitaire/engine/record.ts';
import type { PileView } from '../../shared/solitaire/engine/snapshot.ts';
import { settings } from '../settings/settings.ts';
import { playSound } from '../sound/play-sound.ts';
import type { Box } from '../stage/spots.ts';
import type { Stage } from '../stage/stage.ts';
import { moduleText, text } from '../text/index.ts';
import { dropTarget, handAt } from './hit.ts';
import { advance, type Hand, IDLE, type InputEvent, type InputState, type Intent } from './input-machine.ts';
import { type Repeat, watchPointers } from './pointer.ts';
import { runName, turnSummary } from './spoken.ts';
import { StuckWatch } from './stuck-watch.ts';
import { TableView, type TableViewSite } from './table-view.ts';
import { meaningOfTap } from './tap.ts';

export interface CardTableSite extends TableViewSite {
  /** A move, an undo or a redo has changed the position. */
  played(update: Update, before: Update): void;
  /** The player tried something that the rules do not allow. */
  refused(why: string): void;
  /** A tap could mean several moves, and the cards wait in the hand for the player to choose. */
  asked(question: string): void;
  /** Answers in place of a dealer that would search on this thread. `signal` tells when the position has changed. */
  isStuck?(record: GameRecord, signal: AbortSignal): Promise<boolean>;
}

/** Joins the player's hand, the dealer and the picture. It knows no game: all rulings come from the dealer. */
export class CardTable {
  readonly update = signal<Update | null>(null);
  readonly input = signal<InputState>(IDLE);
  /** The latest thing for a screen reader to say. A new object makes it say even the same words again. */
  readonly announcement = signal({ words: '' });
  readonly stuck: ReadonlySignal<boolean>;
  readonly view: TableView;
  readonly #stuckWatch: StuckWatch;
  /** The last hint for this position. It binds auto-play even once its rings are gone. */
  #hint?: Hint;
  #ringed?: Move;

  constructor(
    private readonly stage: Stage,
    /** Null for a table that stands bare until `seat` brings one. */
    private dealer: Dealer | null,
    private readonly site: CardTableSite,
  ) {
    this.view = new TableView(stage, site);
    this.#stuckWatch = new StuckWatch(stage, this.view);
    this.stuck = this.#stuckWatch.stuck;
    const stop = this.view.layout.subscribe(() => this.#ringed && this.#showHand());
    stage.signal.addEventListener('abort', stop);
    watchPointers(
      stage.scene.game.canvas,
      {
        pressed: (pointer, at) => {
          this.view.skipCelebration();
          const layout = this.view.layout.value;
          const under = layout && !this.update.value?.won ? handAt(layout, at) : null;
          const hand = under && this.grasp(under);
          this.feed({ type: 'press', pointer, at, hand, grabbable: hand !== null && this.#canGrab(hand) });
        },
        moved: (pointer, at) => this.feed({ type: 'move', pointer, at }),
        released: (pointer, at, repeat) =>
          this.feed(this.#isStray(repeat) ? { type: 'cancel' } : { type: 'release', pointer, at }),
        interrupted: (by) => this.feed({ type: by }),
      },
      stage.signal,
    );
  }

  /** Rejects, and leaves the table as it is, if the record does not replay. */
  async open(record: GameRecord): Promise<Update> {
    const dealer = this.#dealer;
    const update = await dealer.open(record);
    this.seat(dealer, update);
    return update;
  }

  /** Clears the table for the game that `dealer` has open, which `update` describes. */
  seat(dealer: Dealer, update: Update): void {
    if (this.stage.signal.aborted) return;
    this.dealer = dealer;
    this.#take(update);
    this.view.sweep();
    if (update.frames.length > 0) this.view.show(update.frames, update.now, update.won);
    else this.view.resume(update.now, update.won);
  }

  /** Shows a turn that the dealer was given by other means than the player's hand. */
  follow(update: Update): void {
    this.#adopt(update, null);
  }

  setArea(area: Box): void {
    this.view.setArea(area);
    this.feed({ type: 'resize' });
  }

  /** Rings a hint, which a tap on its cards then carries out. Null takes the rings away. */
  point(hint: Hint | null): void {
    this.#hint = hint ?? this.#hint;
    this.#ringed = hint?.move;
    this.#showHand();
  }

  /** Resolves to whether the move was made. */
  async play(move: Move, autoPlay = this.#autoPlayAfter(move)): Promise<boolean> {
    const outcome = await this.#dealer.play(move, autoPlay);
    if (outcome.ok) this.#adopt(outcome.update, move);
    else this.#refuse(moduleText(outcome.reason));
    return outcome.ok;
  }

  async undo(turns = 1): Promise<void> {
    let update: Update | null = null;
    for (let turn = 0; turn < turns; turn++) update = (await this.#dealer.undo()) ?? update;
    this.#adopt(update, null, text().cards.undone);
  }

  async redo(): Promise<void> {
    this.#adopt(await this.#dealer.redo(), null, text().cards.redone);
  }

  async finish(): Promise<void> {
    this.#adopt(await this.#dealer.finish(), null);
  }

  /** In a squared-up pile only the top card can be pointed at, so it stands for the fewest cards that can be taken. */
  grasp(hand: Hand): Hand {
    const squared = hand.count === 1 && this.#pile(hand.pile)?.fan === 'none';
    if (!squared) return hand;
    const hinted = this.#ringed?.kind === 'drop' && this.#ringed.from === hand.pile ? this.#ringed.count : undefined;
    return { ...hand, count: hinted ?? this.update.value?.grabs[hand.pile]?.[0] ?? 1 };
  }

  /** The piles that would take the hand, the best first. */
  takers({ pile, count }: Hand): string[] {
    const update = this.update.value;
    if (!update) return [];
    const best = this.#hintFor({ pile, count }) ?? bestPlace(update.now, update.legal, pile, count);
    return dropsOf(update.legal, pile, count)
      .sort((a, b) => Number(isSameMove(b, best)) - Number(isSameMove(a, best)))
      .map((drop) => drop.to);
  }

  feed(event: InputEvent): void {
    const before = this.input.value;
    const [state, intent] = advance(before, event);
    if (state !== before || event.type === 'resize') {
      this.input.value = state;
      if (state.is !== before.is && (state.is === 'dragging' || state.is === 'selected')) playSound('lift');
      this.#showHand();
    }
    if (intent) void this.#carryOut(intent);
  }

  #showHand(): void {
    const state = this.input.peek();
    this.view.showHand(state, state.is === 'idle' ? [] : this.takers(state.hand), this.#ringed);
  }

  /** The ringed move, if it starts from this hand. */
  #hintFor({ pile, count }: Hand): Move | undefined {
    const move = this.#ringed;
    return (move?.kind === 'tap' ? move.pile === pile : move?.from === pile && move.count === count) ? move : undefined;
  }

  #autoPlayAfter(move: Move): AutoPlay {
    const now = this.update.peek()?.now;
    return settings.peek().autoPlay && (this.#hint && now ? autoPlayAfter(move, this.#hint, now) : true);
  }

  async #carryOut(intent: Intent): Promise<unknown> {
    const { hand } = intent;
    const dropOn = (to: string) => this.play({ kind: 'drop', from: hand.pile, to, count: hand.count });
    if (intent.to === 'place') return dropOn(intent.pile);
    if (intent.to === 'drop') {
      const layout = this.view.layout.value;
      const target = layout && dropTarget(layout, hand, intent.by, this.takers(hand));
      return target ? dropOn(target) : undefined;
    }

    const [update, pile] = [this.update.value, this.#pile(hand.pile)];
    if (!update || !pile) return undefined;
    // A drag at a stock is taken for a tap, as a hurried thumb often slides.
    const meant = intent.to === 'tap' || pile.tap !== null ? (this.#hintFor(hand) ?? meaningOfTap(update, hand)) : null;
    if (meant === 'ask') {
      this.feed({ type: 'activate', hand, playable: true });
      return this.site.asked(text().cards.whichOne);
    }
    if (meant) return this.play(meant);
    if (hand.count === 0) return undefined;
    const objection = await this.#dealer.objectToGrab(hand.pile, hand.count);
    return this.#refuse(objection === null ? text().cards.nowhere(runName(pile, hand.count)) : moduleText(objection));
  }

  #refuse(why: string): void {
    if (this.stage.signal.aborted) return;
    this.announcement.value = { words: why };
    this.site.refused(why);
  }

  #adopt(update: Update | null, move: Move | null, lead = ''): void {
    const before = this.update.value;
    if (!update || !before || this.stage.signal.aborted) return;
    this.#take(update);
    if (lead) playSound('undo');
    this.view.show(update.frames, update.now, update.won);
    const offer = update.canFinish && !before.canFinish ? text().cards.canFinish : '';
    this.announcement.value = { words: `${lead} ${turnSummary(move, before.now, update.now)} ${offer}`.trim() };
    this.site.played(update, before);
  }

  #take(update: Update): void {
    this.#hint = undefined;
    this.feed({ type: 'changed' });
    this.update.value = update;
    this.#stuckWatch.watch((position) => this.site.isStuck?.(update.record, position) ?? this.#dealer.isStuck());
  }

  /**
   * Many players double-click a card to send it home, and the second click must not move the card beneath. A stock
   * is meant to be tapped again and again, and so by a finger is any pile whose next card comes up in the same place.
   */
  #isStray(repeat: Repeat): boolean {
    const state = this.input.value;
    const pile = repeat && state.is === 'pressed' && this.#pile(state.hand.pile);
    return !!pile && pile.tap === null && (repeat === 'click' || (pile.fan !== 'none' && pile.show === null));
  }

  get #dealer(): Dealer {
    if (!this.dealer) throw new Error('The table has no dealer yet.');
    return this.dealer;
  }

  #pile(id: string): PileView | undefined {
    return this.update.value?.now.piles.find((pile) => pile.id === id);
  }

  #canGrab({ pile, count }: Hand): boolean {
    return this.update.value?.grabs[pile]?.includes(count) ?? false;
  }
}
