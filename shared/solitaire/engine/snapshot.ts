// The table as plain data: all that a view needs in order to draw it, and nothing that it could change.
import type { Card, Fan, Mark, Pile, Point, Role, Text } from './api.ts';
import type { TablePile } from './pile.ts';
import { checkedLook } from './shapes.ts';
import type { GameTable } from './table.ts';

export type CardView = Pick<Card, 'id' | 'rank' | 'suit' | 'faceUp'>;

export type Arrangement = 'at' | 'upright' | 'sideways';

export interface PileView {
  readonly id: string;
  readonly role: Role;
  readonly name: Text | null;
  readonly places: Readonly<Record<Arrangement, Point>>;
  readonly fan: Fan;
  /** Null if every card fans. */
  readonly show: number | null;
  readonly room: number;
  readonly mark: Mark | null;
  readonly badge: Text | null;
  readonly asks: boolean;
  /** What a tap on the pile does, if it can ever be tapped. */
  readonly tap: Text | null;
  readonly cards: readonly CardView[];
}

export interface Snapshot {
  readonly piles: readonly PileView[];
  /** The ids of the cards that have just moved or turned over, in order. */
  readonly moved: readonly number[];
}

export function snapshotOf(table: GameTable, moved: readonly Card[] = []): Snapshot {
  return { piles: table.allPiles.map(pileView), moved: moved.map((card) => card.id) };
}

const cardsLeft = ({ role, size }: Pile): number | null =>
  (role === 'stock' || role === 'reserve') && size > 0 ? size : null;

function pileView(pile: TablePile): PileView {
  const { fan = 'none', show = null, room = show ?? 12, mark = null, asks = false, badge = cardsLeft, tap } = pile.spec;
  const name = pile.spec.name ?? null;
  const label = tap?.label ?? null;
  const note = badge(pile);
  return {
    id: pile.id,
    role: pile.role,
    name: typeof name === 'function' ? checkedLook(pile.id, 'name', name(pile.index) ?? null) : name,
    places: { at: pile.placeIn('at'), upright: pile.placeIn('upright'), sideways: pile.placeIn('sideways') },
    fan,
    show,
    room,
    mark: typeof mark === 'function' ? checkedLook(pile.id, 'mark', mark(pile) ?? null) : mark,
    badge: typeof note === 'number' ? String(note) : checkedLook(pile.id, 'badge', note || null),
    asks,
    tap: typeof label === 'function' ? checkedLook(pile.id, 'label', label(pile)) : label,
    cards: pile.cards.map(({ id, rank, suit, faceUp }) => ({ id, rank, suit, faceUp })),
  };
}
