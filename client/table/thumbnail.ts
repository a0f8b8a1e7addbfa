import type { CardView, Snapshot } from '../../shared/solitaire/engine/snapshot.ts';
import { type Drawing, drawing } from '../art/drawing.ts';
import { pip } from '../art/motifs.ts';
import { CARD_WHITE, LACQUER, MOONLIGHT } from '../art/palette.ts';
import { box, dot, frame, layers, placed } from '../art/shapes.ts';
import type { Box } from '../stage/spots.ts';
import { layOut } from './layout.ts';

const SIZE = { width: 1000, height: 600 };
const MARGIN = 45;

/** A position in miniature, by the table's own layout. Cards this small show only their suit. */
export function thumbnail({ piles }: Snapshot): Drawing {
  const area = { x: MARGIN, y: MARGIN, width: SIZE.width - 2 * MARGIN, height: SIZE.height - 2 * MARGIN };
  const snug = piles.map((pile) => ({ ...pile, room: Math.min(pile.room, 4) }));
  const parts = layOut(snug, area).piles.flatMap(({ pile, slot, cards }) => {
    if (cards.length === 0) return pile.mark === 'none' ? [] : [at(slot, emptySlot())];
    return pile.cards.flatMap((card, index) => {
      const [own, next] = cards.slice(index) as [Box, Box?];
      return next?.x === own.x && next.y === own.y ? [] : [at(own, miniCard(card))];
    });
  });
  return drawing([0, 0, SIZE.width, SIZE.height], ...parts);
}

const at = ({ x, y, width }: Box, part: string): string => placed({ x, y, scale: width / 100 }, part);

const emptySlot = (): string =>
  layers(box([0, 0, 100, 140, 12], '#00000033'), frame([2, 2, 96, 136, 12], '#FFFFFF66', 5));

function miniCard({ suit, faceUp }: CardView): string {
  const picture = faceUp
    ? pip(suit, 50, 78, 58, suit === 'D' || suit === 'H' ? '#C4202C' : '#25222F')
    : layers(box([8, 8, 84, 124, 8], LACQUER), dot(50, 70, 20, MOONLIGHT));
  return layers(box([0, 0, 100, 140, 12], CARD_WHITE), frame([0, 0, 100, 140, 12], '#124535', 4), picture);
}
