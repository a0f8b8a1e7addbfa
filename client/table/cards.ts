import type { CardView } from '../../shared/solitaire/engine/snapshot.ts';
import { motionPace, reducedMotion } from '../stage/reduced-motion.ts';
import type { Box } from '../stage/spots.ts';
import type { Stage } from '../stage/stage.ts';
import { CardSprite } from './card-sprite.ts';
import { DeckTexture, type Sheet } from './deck-texture.ts';
import { DEPTH } from './depths.ts';
import { findPile } from './hit.ts';
import type { Hand, Offset } from './input-machine.ts';
import type { Layout } from './layout.ts';
import { fadeIn, landsAt, type Pose, restingAt, send, type Timing } from './motion.ts';

const STAGGER_MS = 25;
/** However many cards a transfer moves, the last leaves within this time. */
const LONGEST_STAGGER_MS = { deal: 1300, move: 250 };
const SLIDE_BACK_MS = 200;

export interface CardsSite {
  /** The deck has been drawn for the first time, so motion can be seen from now on. */
  deckReady(): void;
  cardComingHome(box: Box, inMs: number): void;
}

const poseOf = ({ x, y, width }: Box, card: CardView): Pose => ({
  x,
  y,
  width,
  angle: 0,
  face: card.faceUp ? 1 : 0,
  lift: 0,
  alpha: 1,
});

/** Every card's sprite, and the one ticker that moves them. */
export class Cards {
  readonly #sprites = new Map<number, CardSprite>();
  readonly #deck: DeckTexture;
  #sheet?: Sheet;
  #layout?: Layout;
  /** Each pile's sprites, bottom first. */
  #stacks: CardSprite[][] = [];

  constructor(
    private readonly stage: Stage,
    private readonly site: CardsSite,
  ) {
    this.#deck = new DeckTexture(stage, (sheet) => {
      const first = !this.#sheet;
      this.#sheet = sheet;
      if (first) site.deckReady();
      // At once, because the old texture is about to go.
      this.#draw(performance.now());
      stage.wake();
    });
    stage.animate((now) => this.#draw(now));
  }

  prepare(cardWidth: number): void {
    this.#deck.fit(cardWidth);
  }

  clear(): void {
    for (const sprite of this.#sprites.values()) sprite.destroy();
    this.#sprites.clear();
    this.#stacks = [];
  }

  /** Puts every card in its place at once. */
  jumpTo(layout: Layout): void {
    this.#arrange(layout, (sprite, pose) => {
      sprite.plan = restingAt(pose);
      sprite.held = false;
    });
  }

  /** Sends every card towards its place, the `moved` ones in turn. Returns how long until the last has left. */
  flyTo(layout: Layout, moved: readonly number[]): number {
    const dealing = this.#sprites.size === 0;
    const stock = layout.piles.find(({ pile }) => pile.role === 'stock');
    const leaving = moved.filter((id) => !(dealing && stock?.pile.cards.some((card) => card.id === id)));
    const pace = motionPace();
    const stagger = pace * Math.min(STAGGER_MS, LONGEST_STAGGER_MS[dealing ? 'deal' : 'move'] / leaving.length);
    const turns = new Map(leaving.map((id, turn) => [id, turn]));
    const now = performance.now();

    this.#arrange(layout, (sprite, pose, card, { pile }, box) => {
      const changesPile = sprite.pile !== pile.id;
      if (sprite.held && !changesPile) return;
      const turn = turns.get(card.id);
      // Cards waiting to be dealt lie in the order that they will leave.
      if (sprite.pile === '') sprite.setDepth(DEPTH.ring - 1 - (turn ?? leaving.length));
      sprite.held = false;
      sprite.travelling = changesPile || sprite.isInFlight(now);
      if (reducedMotion.value) sprite.plan = changesPile ? fadeIn(pose, now) : restingAt(pose);
      else sprite.plan = send(sprite.plan, pose, now, { delay: (turn ?? 0) * stagger, pace });
      if (changesPile && !dealing && turn !== undefined && pile.role === 'foundation' && !reducedMotion.value) {
        sprite.pop();
        if (turn === leaving.length - 1) this.site.cardComingHome(box, landsAt(sprite.plan) - now);
      }
    });
    return reducedMotion.value ? 0 : leaving.length * stagger;
  }

  /** Lifts the hand's cards and keeps them `by` from their place. Any others that were held slide back. */
  hold(hand: Hand | null, by: Offset | null): void {
    if (!this.#layout) return;
    const now = performance.now();
    const holding = hand && findPile(this.#layout, hand.pile);
    for (const placed of this.#layout.piles) {
      placed.pile.cards.forEach((card, index) => {
        const sprite = this.#sprites.get(card.id) as CardSprite;
        const held = placed === holding && index >= placed.cards.length - (hand?.count ?? 0);
        if (!held && !sprite.held) return;
        const home = poseOf(placed.cards[index] as Box, card);
        const pose = held ? { ...home, x: home.x + (by?.x ?? 0), y: home.y + (by?.y ?? 0), lift: 1 } : home;
        sprite.held = held;
        sprite.travelling = true;
        this.#send(sprite, pose, now, { ms: held && by ? 0 : SLIDE_BACK_MS });
      });
    }
    this.stage.wake();
  }

  /** Sends the cards off the piles to places of the caller's choosing, top cards first. */
  scatter(place: (turn: number, total: number) => Pick<Pose, 'x' | 'y' | 'width' | 'angle'>, staggerMs: number): void {
    const now = performance.now();
    const order = this.#stacks
      .flatMap((stack) => stack.map((sprite, height) => ({ sprite, height })))
      .sort((a, b) => b.height - a.height)
      .map(({ sprite }) => sprite);
    order.forEach((sprite, turn) => {
      const pose = { ...place(turn, order.length), face: 1, lift: 0, alpha: 1 };
      sprite.pile = 'scattered';
      sprite.travelling = true;
      if (staggerMs === 0) sprite.plan = restingAt(pose);
      else this.#send(sprite, pose, now, { delay: turn * staggerMs, ms: 600 });
    });
    this.#stacks = order.map((sprite) => [sprite]);
    this.stage.wake();
  }

  #send(sprite: CardSprite, pose: Pose, now: number, timing: Timing): void {
    sprite.plan = reducedMotion.value
      ? restingAt(pose)
      : send(sprite.plan, pose, now, { ...timing, pace: motionPace() });
  }

  #arrange(
    layout: Layout,
    move: (sprite: CardSprite, pose: Pose, card: CardView, placed: Layout['piles'][number], box: Box) => void,
  ): void {
    this.#layout = layout;
    this.#deck.fit(layout.cardWidth);
    const absent = new Map(this.#sprites);
    this.#stacks = layout.piles.map((placed) =>
      placed.pile.cards.map((card, index) => {
        const box = placed.cards[index] as Box;
        const sprite = this.#sprites.get(card.id) ?? this.#add(card, layout);
        absent.delete(card.id);
        move(sprite, poseOf(box, card), card, placed, box);
        sprite.pile = placed.pile.id;
        return sprite;
      }),
    );
    for (const [id, sprite] of absent) {
      sprite.destroy();
      this.#sprites.delete(id);
    }
    this.stage.wake();
  }

  /** A new card starts face down on the stock or, in a game with none, at the player's edge of the table. */
  #add(card: CardView, { piles, area, cardWidth: width, cardHeight: height }: Layout): CardSprite {
    const edge = { x: area.x + (area.width - width) / 2, y: area.y + area.height - height, width, height };
    const source = piles.find(({ pile }) => pile.role === 'stock')?.slot ?? edge;
    const sprite = new CardSprite(this.stage.scene, card, poseOf(source, { ...card, faceUp: false }));
    this.#sprites.set(card.id, sprite);
    return sprite;
  }

  #draw(now: number): boolean {
    const sheet = this.#sheet;
    if (!sheet) return false;
    const density = devicePixelRatio;
    let moving = false;
    let order = 0;
    for (const stack of this.#stacks) {
      // A card stays above the flying card that it belongs on, even if it lands first.
      let aloft = false;
      stack.forEach((sprite, index) => {
        const waiting = sprite.isWaiting(now);
        aloft ||= !waiting && sprite.isInFlight(now);
        const layer = sprite.held ? DEPTH.held : aloft ? DEPTH.flying : DEPTH.resting;
        order++;
        if (!waiting) sprite.setDepth(layer + order);
        const still = sprite.isStill(now);
        moving ||= !still;
        sprite.draw(sheet, density, now, !(still && covers(stack[index + 1], sprite, now)));
      });
    }
    return moving;
  }
}

/** A card lying squarely under another is left out, or the shadows of a whole pile would add up to black. */
function covers(over: CardSprite | undefined, under: CardSprite, now: number): boolean {
  return !!over && over.plan.x.to === under.plan.x.to && over.plan.y.to === under.plan.y.to && over.isStill(now);
}
