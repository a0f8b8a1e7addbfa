import type { Mark } from '../../shared/solitaire/engine/api.ts';
import { RANK_GLYPHS } from './deck.ts';
import { type Drawing, drawing } from './drawing.ts';
import { pawPrint } from './motifs.ts';
import { GOLD } from './palette.ts';
import { box, faded, frame, line, placed } from './shapes.ts';

const CHALK = '#FFFFFF';

function sign(mark: Mark | null): string {
  if (typeof mark === 'number') return placed({ x: 32, y: 48, scale: 2 }, line(RANK_GLYPHS[mark] ?? '', CHALK, 3));
  if (mark === 'redeal') return line('M29 50V63H42M30 62A22 22 0 1 1 30 80', CHALK, 6);
  if (mark === 'spent') return line('M36 56L64 84M64 56L36 84', CHALK, 6);
  return mark === 'paw' ? placed({ x: 50, y: 70, scale: 1.7 }, pawPrint(CHALK)) : '';
}

/** The place of an empty pile. Its tints are black and white, so that it suits any felt. */
export function slot(mark: Mark | null): Drawing {
  return drawing(
    [0, 0, 100, 140],
    box([1, 1, 98, 138, 8], '#00000026'),
    faded(0.36, frame([1.5, 1.5, 97, 137, 7.5], CHALK, 2)),
    faded(mark === 'redeal' ? 0.7 : 0.26, sign(mark)),
  );
}

/** How far the glow reaches past what it rings, in CSS pixels. */
export const GLOW = 7;

/** A gold ring to lay over a card or a run, `GLOW` larger on each side. */
export function glowRing(width: number, height: number): Drawing {
  const radius = (Math.min(width, height) - 2 * GLOW) * 0.08;
  const edge = (inset: number, thickness: number): string =>
    frame([inset, inset, width - 2 * inset, height - 2 * inset, radius + GLOW - inset], GOLD, thickness);
  return drawing([0, 0, width, height], faded(0.3, edge(3.5, 7)), edge(5.75, 3.5));
}
