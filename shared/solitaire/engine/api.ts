// All that a game module sees of the engine. It is types only, so a module needs no imports at run time.
import type { Text } from '../../text.ts';
import type { Kit } from './kit.ts';

export type { Kit, Text };

export type Suit = 'C' | 'D' | 'H' | 'S';

export interface Card {
  /** Tells twins apart. It is the card's place in the unshuffled deck. */
  readonly id: number;
  /** Ace is 1 and King is 13. */
  readonly rank: number;
  readonly suit: Suit;
  readonly colour: 'red' | 'black';
  readonly faceUp: boolean;
}

/** Cards that move together, lowest in the pile first. */
export type Run = readonly [Card, ...Card[]];

/** Only `true` allows. A refusal may be the reason to tell the player: `when: () => stock.size > 0 || 'No cards.'` */
export type Ruling = boolean | Text;

/** May `card` lie on `under`? The kit builds its rules from these. */
export type Fit = (card: Card, under: Card) => Ruling;

/** A place in card sizes: [1, 0] is one card to the right of [0, 0]. A negative y counts rows from the bottom. */
export type Point = readonly [x: number, y: number];

/** Where each of some piles lies, by its index. A plain point is the first of a row. */
export type Place = Point | ((index: number) => Point);

/** There is no fan to the left or upwards: it would hide the corner where rank and suit are printed. */
export type Fan = 'none' | 'down' | 'right';
export type Role = 'tableau' | 'foundation' | 'cell' | 'stock' | 'waste' | 'reserve';

/** What an empty pile shows: the rank that starts it, or a sign. */
export type Mark = number | 'redeal' | 'spent' | 'paw' | 'none';

export interface Pile {
  readonly id: string;
  /** Its place among the piles that were made with it. */
  readonly index: number;
  readonly role: Role;
  /** Bottom first. */
  readonly cards: readonly Card[];
  readonly top: Card | undefined;
  readonly size: number;
  readonly empty: boolean;
  /** Setting either overrides `at`, and is undone like any other change. */
  x: number;
  y: number;
}

/** `grab`, `accept`, `holds` and `tap.when` may only read the table. `drop` and `tap.run` change it. */
export interface PileSpec {
  /** By default, the next free place in the top row. */
  at?: Place;
  /** Its place on a phone held upright, where that differs. */
  upright?: Place;
  /** Its place on a phone held sideways, where that differs. */
  sideways?: Place;
  /** By default it follows from the id: `t`, `f`, `c`, `stock`, `waste` or `reserve`. */
  role?: Role;
  /** What a screen reader calls it, where its role and number would not say enough. */
  name?: Text | ((index: number) => Text);
  fan?: Fan;
  /** Fans only this many cards, the top ones. */
  show?: number;
  /** How many face-up cards its fan should have space for, 12 by default. Past that, all cards get smaller. */
  room?: number;
  mark?: Mark | ((pile: Pile) => Mark);
  /** A short label on its corner, also read out if it is a phrase. By default a stock or a reserve shows its size. */
  badge?(pile: Pile): Text | number | null;
  /** Where the choice matters, a tap on cards with several places to go asks the player and does not pick one. */
  asks?: boolean;
  /** May these cards, the top ones of the pile, be picked up? It is never asked about face-down cards. */
  grab?(cards: Run, pile: Pile): Ruling;
  accept?(cards: Run, pile: Pile, from: Pile): Ruling;
  /** What an accepted drop does. By default the cards move onto the pile. */
  drop?(cards: Run, pile: Pile, from: Pile): void;
  tap?: { label: Text | ((pile: Pile) => Text); when(pile: Pile): Ruling; run(pile: Pile): void };
  /** Could the pile ever hold these cards? It is asked about positions that come from outside. */
  holds?(cards: Run, pile: Pile): Ruling;
}

/** One part of a transfer: these cards, from wherever they are, land on `to` in this order. */
export interface Leg {
  readonly cards: readonly Card[];
  readonly to: Pile;
  /** Turns the cards this way up. By default they stay as they are. */
  readonly faceUp?: boolean;
  /** Slides the cards under the pile. */
  readonly under?: boolean;
}

export interface Counter {
  value: number;
}

/** Everything that changes in a game lives on its table, which is what makes undo exact. */
export interface Table {
  pile(id: string, spec?: PileSpec): Pile;
  /** Piles named `prefix1` to `prefixN`. */
  piles(prefix: string, count: number, spec?: PileSpec): Pile[];
  /** The only way that cards move. All legs lift, then all land, as one animation. */
  transfer(...legs: Leg[]): void;
  /** Returns how many of the cards were face down. */
  turnUp(...cards: (Card | undefined)[]): number;
  /** A number that affects what is legal, such as redeals left. It is part of the position. */
  counter(name: string, value: number): Counter;
  /** A number that affects neither that nor `won`, such as a streak. The one named `score` is the game's score. */
  tally(name: string, value: number): Counter;
  /** A shuffled copy. The order follows from the deal number, and comes out the same after an undo. */
  shuffle<Item>(items: readonly Item[]): Item[];
}

/** What `create` returns. */
export interface Rules {
  /** One full deck by default. `order: 'microsoft'` gives Microsoft's numbered deals of a single deck. */
  deck?: { suits?: readonly Suit[]; ranks?: readonly number[]; copies?: number; order?: 'microsoft' };
  /** Lays out the whole deck, which is shuffled and face down. */
  deal(deck: readonly Card[]): void;
  /** Told of each drop, before `settle`: the place to keep score. */
  moved?(cards: Run, to: Pile, from: Pile): void;
  /** Forced consequences. It runs after every move, again and again until nothing changes. */
  settle?(): void;
  won(): boolean;
  /** Could a game ever reach this position? It is asked about those that come from outside, after each pile's `holds`. */
  possible?(): Ruling;
  /** This card can go to the foundation `to`: is that sure never to be regretted? Auto-play sends up only such cards. */
  safe?(card: Card, from: Pile, to: Pile): boolean;
  /**
   * What Finish may do. With `home` it is offered once sending cards to the foundations wins, and with `draw` it may
   * also tap the stock. `forced` is for a game with no choices, which it plays out, won or lost.
   */
  finish?: 'home' | 'draw' | 'forced';
}

export type OptionValue = string | number;
export type OptionChoices = Readonly<Record<string, readonly [OptionValue, ...OptionValue[]]>>;
export type Options<Choices extends OptionChoices = OptionChoices> = {
  readonly [Name in keyof Choices]: Choices[Name][number];
};

export interface GameModule<Choices extends OptionChoices = OptionChoices> {
  readonly api: 1;
  readonly id: string;
  /** Raised when an old record would replay differently. `create` is told which version to play. */
  readonly rules: number;
  /** Only ever shown: records and addresses go by `id`. */
  readonly name: Text;
  /** A few words for the menu. */
  readonly summary?: Text;
  /** The menu's filter that it belongs under, by its name in either language. */
  readonly family?: Text;
  /** From 1 (gentle) to 3 (hard). */
  readonly difficulty?: 1 | 2 | 3;
  /** The menu shows lower numbers first, then the games that have none. */
  readonly order?: number;
  /** How to play, a paragraph each. */
  readonly help?: readonly Text[];
  /** The first value of each is its default. */
  readonly options?: Choices;
  /** What to call each option (`draw`) and each of its values (`draw=3`). */
  readonly labels?: Readonly<Record<string, Text>>;
  create(table: Table, kit: Kit, options: Options<Choices>, rules: number): Rules;
}
