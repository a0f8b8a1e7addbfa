import { felt } from '../art/backdrops.ts';
import { cardBack, cardFace } from '../art/deck.ts';
import { drawing } from '../art/drawing.ts';
import { placed } from '../art/shapes.ts';
import { Picture } from '../ui/Picture.tsx';
import { CARD_BACKS, FELTS } from './looks.ts';
import type { Settings } from './settings.ts';

const [WIDTH, HEIGHT] = [640, 180];

/** A stock and a card of each suit, as these settings would show them. */
export function TablePreview({ of }: { of: Settings }) {
  const style = { fourColour: of.fourColour, compact: true };
  const faces = [cardFace(1, 'S', style), cardFace(12, 'H', style), cardFace(7, 'C', style), cardFace(10, 'D', style)];
  const [stockAt, facesAt] = of.leftHanded ? [516, 24] : [24, 180];
  const picture = drawing(
    [0, 0, WIDTH, HEIGHT],
    felt(WIDTH, HEIGHT, FELTS[of.felt]).body,
    placed({ x: stockAt, y: 20 }, cardBack(CARD_BACKS[of.cardBack]).body),
    ...faces.map((face, index) => placed({ x: facesAt + 112 * index, y: 20 }, face.body)),
  );
  return <Picture drawing={picture} class="settings-preview" />;
}
