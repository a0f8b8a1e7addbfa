// Cards are 100 by 140. The top 22% and the left 30% each show rank and suit, so a fan reads either way.
import { jack, king, queen } from './courts.ts';
import { type Drawing, drawing } from './drawing.ts';
import { clipped } from './fills.ts';
import { pawPrint, pip, type Suit, waves } from './motifs.ts';
import { CARD_WHITE, GOLD, INK, LACQUER, MOONLIGHT, RED } from './palette.ts';
import { box, dot, dottedRing, frame, layers, line, placed, type Rect, ring, shape, transformed } from './shapes.ts';

export interface CardStyle {
  fourColour: boolean;
  /** One big suit instead of pips, for cards under 72 CSS pixels wide. */
  compact: boolean;
}

interface Inks {
  ink: string;
  robe: string;
  wash: string;
}

const BLACKS: Inks = { ink: '#25222F', robe: '#3B4573', wash: '#DDE3F1' };
const REDS: Inks = { ink: '#C4202C', robe: '#CF3A3A', wash: '#FCE1D8' };
const TWO_COLOURS: Record<Suit, Inks> = { S: BLACKS, H: REDS, D: REDS, C: BLACKS };
const FOUR_COLOURS: Record<Suit, Inks> = {
  ...TWO_COLOURS,
  D: { ink: '#1559B7', robe: '#2F74CF', wash: '#D8EBFB' },
  C: { ink: '#13703B', robe: '#27894F', wash: '#DCF0D6' },
};

// Single strokes in a box of 18 by 22, so that a card needs no font.
export const RANK_GLYPHS: Record<number, string> = {
  1: 'M0 22L9 0L18 22M3.5 15.5H14.5',
  2: 'M1.5 6C1.5-2 16.5-2 16.5 6C16.5 12 5 15 1.5 22H17',
  3: 'M2 3.5C5-1.5 16-1 16 5.3C16 9 12 10.5 8 10.5C13 10.5 17 12 17 16C17 23.5 4 23.5 1 18',
  4: 'M13 22V0L0 15.5H18',
  5: 'M15.5 0H4L2.5 10C8 6 17 8 17 14.8C17 23.5 4.5 23.5 1.5 18.5',
  6: 'M14.5 1.2C7-2.5 1 3 1 13C1 25 17 24.5 17 15C17 6.5 3 6.5 1.2 14',
  7: 'M1 0H17C11 7 8 14 7 22',
  8: 'M9 10.3C-.5 10 0 0 9 0C18 0 18.5 10 9 10.3C-2 10.6-2 22 9 22C20 22 20 10.6 9 10.3',
  9: 'M3.5 20.8C11 24.5 17 19 17 9C17-3 1-2.5 1 7C1 15.5 15 15.5 16.8 8',
  10: 'M-1 2.2L1.8 0V22M14.2 0C7 0 7 22 14.2 22C21.4 22 21.4 0 14.2 0',
  11: 'M7 0H17M14 0V15C14 24 2 24 1.5 16',
  12: 'M9 0C-3 0-3 21.5 9 21.5C21 21.5 21 0 9 0M10 14.5L19 22.5',
  13: 'M2 0V22M16 0L2 13.5M7 9.5L17 22',
};

// The rows, from -1 to 1, that hold a pip on both sides, and those that hold one in the middle.
const FOUR_ROWS = [-1, -1 / 3, 1 / 3, 1];
const PIP_ROWS: Record<number, { sides?: number[]; middle?: number[] }> = {
  2: { middle: [-0.8, 0.8] },
  3: { middle: [-1, 0, 1] },
  4: { sides: [-0.9, 0.9] },
  5: { sides: [-0.9, 0.9], middle: [0] },
  6: { sides: [-1, 0, 1] },
  7: { sides: [-1, 0, 1], middle: [-0.5] },
  8: { sides: [-1, 0, 1], middle: [-0.5, 0.5] },
  9: { sides: FOUR_ROWS, middle: [0] },
  10: { sides: FOUR_ROWS, middle: [-2 / 3, 2 / 3] },
};

const COURTS: Record<number, typeof jack> = { 11: jack, 12: queen, 13: king };

function card(...parts: string[]): Drawing {
  const edge: Rect = [0.5, 0.5, 99, 139, 8];
  return drawing([0, 0, 100, 140], box(edge, CARD_WHITE), frame(edge, '#A39173', 1), ...parts);
}

function corner(glyph: string, suit: Suit, ink: string, compact: boolean): string {
  const rank = transformed('translate(7.5 6.2) scale(1 .92)', line(glyph, ink, compact ? 5 : 4.2));
  return compact
    ? layers(rank, pip(suit, 48, 16.2, 26, ink), pip(suit, 15, 58, 20, ink))
    : layers(rank, pip(suit, 44, 16.2, 22, ink), pip(suit, 12.5, 41, 14, ink));
}

function portrait(figure: string, wash: string, compact: boolean): string {
  const arch = shape('M5 84C5 52 26 33 54 33C80 33 95 52 95 78V130Q95 135 90 135H10Q5 135 5 130Z', wash);
  return arch + clipped(box([5, 31, 90, 104, 5], INK), placed({ x: compact ? 15 : 10, y: 43, scale: 0.44 }, figure));
}

function ace(suit: Suit, { ink, wash }: Inks): string {
  return placed(
    { x: 52, y: 88 },
    dot(0, 0, 39, wash),
    dottedRing(35, '#D9A73C', 1.6, 4),
    pip(suit, 0, 0, 52, ink),
    dot(0, -1, 12, ink),
    placed({ y: -1, scale: 0.68 }, pawPrint(CARD_WHITE)),
  );
}

function pips(rank: number, suit: Suit, ink: string): string {
  const { sides = [], middle = [] } = PIP_ROWS[rank] ?? {};
  const size = rank > 8 ? 19 : rank > 6 ? 20.5 : 24;
  const reach = rank > 6 ? 37 : 33;
  const at = (column: number, row: number) =>
    pip(suit, 58 + column * 21, 83.5 + row * reach, size, ink, row > 0 ? 180 : 0);
  return layers(
    box([22, 33, 72, 101, 6], '#F8EFDB'),
    ...sides.map((row) => at(-1, row) + at(1, row)),
    ...middle.map((row) => at(0, row)),
  );
}

function picture(rank: number, suit: Suit, inks: Inks, compact: boolean): string {
  const court = COURTS[rank];
  if (court) return portrait(court(suit, inks.robe), inks.wash, compact);
  if (compact) return pip(suit, 57, 99, 64, inks.ink);
  return rank === 1 ? ace(suit, inks) : pips(rank, suit, inks.ink);
}

/** `rank` runs from 1 (ace) to 13 (king). */
export function cardFace(rank: number, suit: Suit, { fourColour, compact }: CardStyle): Drawing {
  const glyph = RANK_GLYPHS[rank];
  if (!glyph) throw new RangeError(`A card's rank is 1 to 13, not ${rank}.`);
  const inks = (fourColour ? FOUR_COLOURS : TWO_COLOURS)[suit];
  return card(picture(rank, suit, inks, compact), corner(glyph, suit, inks.ink, compact));
}

function moonCat(): string {
  const dark = '#2B2440';
  return layers(
    dot(50, 70, 26, MOONLIGHT),
    shape(
      'M41 62L40 50L47 54Q50 53 53 54L60 50L59 62Q60 67 56 70C62 76 63 84 60 88H40C37 84 38 76 44 70Q40 67 41 62Z',
      dark,
    ),
    line('M58 86C69 87 70 78 66 73', dark, 3.4),
    line('M44 70Q50 72 56 70', RED, 1.8),
    line('M44 61Q46 63 48 61M52 61Q54 63 56 61', GOLD, 1.2),
  );
}

/** Waves, and a cat before the full moon. */
export function cardBack({ ground, thread } = { ground: LACQUER, thread: '#E58A5C' }): Drawing {
  const field: Rect = [4.5, 4.5, 91, 131, 5];
  return card(
    box(field, ground),
    placed({ x: 2 }, waves([2.5, 4.5, 91, 131, 5], { radius: 12, ground, thread, threadWidth: 0.8 })),
    frame([8, 8, 84, 124, 3], GOLD, 1.1),
    dot(50, 70, 31, ground),
    ring(50, 70, 29, GOLD, 1.1),
    moonCat(),
  );
}
