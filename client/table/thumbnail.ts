import type { CardView, Snapshot } from '../../shared/solitaire/engine/snapshot.ts';
import { type Drawing, drawing } from '../art/drawing.ts';
import { pip } from '../art/motifs.ts';
import { CARD_WHITE, LACQUER, MOONLIGHT } from '../art/palette.ts';
import { box, dot, frame, layers, placed } from '../art/shapes.ts';
import type { Box } from '../stage/spots.ts';
import { layOut } from './layout.ts';

const SIZE = { width: 1000, height: 600 };
const AREA = { x: 0, y: 0, width: SIZE.width - 110, height: SIZE.height - 90 };
/** A game of few piles gets more felt, not cards out of scale with the other games'. */
const WIDEST_CARD = 125;

/** A position in miniature, by the table's own layout, on no ground. Cards this small show only their suit. */
export function thumbnail({ piles }: Snapshot): Drawing {
  // The table keeps room for fans to grow, which a picture does not need.
  const snug = piles.map((pile) => ({ ...pile, room: 1 }));
  const layout = layOut(snug, AREA);
  const parts = layout.piles.flatMap(({ pile, slot, cards }) => {
    if (cards.length === 0) return pile.mark === 'none' ? [] : [{ place: slot, markup: EMPTY_SLOT }];
    return pile.cards.flatMap((card, index) => {
      const [place, next] = cards.slice(index) as [Box, Box?];
      return next?.x === place.x && next.y === place.y ? [] : [{ place, markup: miniCard(card, next !== undefined) }];
    });
  });

  const middle = (edges: number[], size: number): number => (Math.min(...edges) + Math.max(...edges) + size) / 2;
  const [xs, ys] = [parts.map(({ place }) => place.x), parts.map(({ place }) => place.y)];
  const [x, y] = [middle(xs, layout.cardWidth), middle(ys, layout.cardHeight)];
  const scale = Math.min(1, WIDEST_CARD / layout.cardWidth);
  const at = (place: Box) => ({
    x: Math.round((place.x - x) * scale),
    y: Math.round((place.y - y) * scale),
    scale: Math.round(place.width * scale) / 100,
  });
  return drawing(
    [-SIZE.width / 2, -SIZE.height / 2, SIZE.width, SIZE.height],
    ...parts.map(({ place, markup }) => placed(at(place), markup)),
  );
}

const EMPTY_SLOT = layers(box([0, 0, 100, 140, 12], '#00000033'), frame([2, 2, 96, 136, 12], '#FFFFFF66', 5));
const BLANK = box([0, 0, 100, 140, 12], CARD_WHITE, 3.5);
const BACK = layers(BLANK, box([7, 6, 86, 128, 8], LACQUER), dot(50, 70, 20, MOONLIGHT));

/** A card that is fanned over has its suit in the strip that stays in sight. */
function miniCard({ suit, faceUp }: CardView, covered: boolean): string {
  if (!faceUp) return BACK;
  const ink = suit === 'D' || suit === 'H' ? '#C4202C' : '#25222F';
  return BLANK + (covered ? pip(suit, 18, 17, 22, ink) : pip(suit, 50, 70, 60, ink));
}
