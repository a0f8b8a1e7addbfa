// A cat's head, shared by the sitting cat, the avatars and the court cards. Cats are symmetrical about x = 100.
import { clipped } from './fills.ts';
import type { Fur, Marking } from './fur.ts';
import { INK, PINK, ROSE } from './palette.ts';
import { dot, layers, line, oval, shape, transformed } from './shapes.ts';

export interface Face {
  eyes: 'open' | 'raised' | 'sad' | 'happy' | 'shut' | 'wink';
  mouth: 'smile' | 'open' | 'frown' | 'ooh';
  brows?: 'curious' | 'worried';
  /** Degrees that the ears prick up, or droop when negative. */
  ears?: number;
}

export const CAT_OUTLINE = 3.6;
export const NOSE = '#E57C7C';

const SKULL = 'M100 34C138 34 165 54 169 90C172 123 142 138 100 138C58 138 28 123 31 90C35 54 62 34 100 34Z';
const LEFT_EYE = 71;
const RIGHT_EYE = 129;

export const mirrored = (part: string) => transformed('matrix(-1 0 0 1 200 0)', part);
export const bothSides = (...parts: string[]) => layers(...parts) + mirrored(layers(...parts));

const penOf = (fur: Fur) => (fur.iris ? '#FFEFD2' : INK);

const MARKINGS: Record<Marking, (fur: Fur) => string> = {
  patches: ({ ears: [left, right] }) =>
    shape('M20 20H96C100 52 84 72 60 76Q40 80 20 96Z', left) + shape('M180 20H118C114 48 134 70 180 78Z', right),
  tabby: ({ base, bib = base, tail: stripe }) =>
    layers(
      oval(100, 124, 40, 26, bib),
      line('M100 34V60', stripe, 7),
      bothSides(line('M83 36L86 55M30 82L46 86M29 95L42 96', stripe, 6)),
    ),
  parting: ({ ears: [colour] }) => bothSides(shape('M101 20V46C92 58 86 70 66 74Q44 78 20 106V20Z', colour)),
  mask: () =>
    shape('M100 58C112 74 150 70 150 98C150 122 122 134 100 134C78 134 50 122 50 98C50 70 88 74 100 58Z', '#D2B08D'),
};

const BROWS = {
  curious: 'M66 74Q72 69 79 71M124 68Q132 62 140 68',
  worried: 'M61 79Q72 78 80 71M139 79Q128 78 120 71',
};

function ear(colour: string, turn: number): string {
  return transformed(
    `rotate(${turn} 66 62)`,
    shape('M39 74C33 52 35 29 42 17Q45 12 51 15C65 21 79 31 88 44Z', colour, CAT_OUTLINE),
    shape('M47 54Q44 38 49 27Q61 32 70 42Z', PINK),
  );
}

function eye(kind: Exclude<Face['eyes'], 'wink'>, fur: Fur, centre: number): string {
  if (kind === 'happy') return line(`M${centre - 10} 96q10-16 20 0`, penOf(fur), 4.6);
  if (kind === 'shut') return line(`M${centre - 10} 93q10 10 20 0`, penOf(fur), 4.2);
  const [x, y] = kind === 'raised' ? [centre + 3, 89] : [centre, 92];
  return layers(
    fur.iris ? oval(centre, 92, 12, 12.5, fur.iris, 1.6) + oval(x, y, 7.4, 9, INK) : oval(x, y, 9, 11, INK),
    dot(x + 2.6, y - 4.5, 3.5, 'white'),
    dot(x - 3, y + 4.5, kind === 'sad' ? 2.4 : 1.5, 'white'),
  );
}

function eyes(kind: Face['eyes'], fur: Fur): string {
  if (kind === 'wink') return eye('open', fur, LEFT_EYE) + eye('happy', fur, RIGHT_EYE);
  return eye(kind, fur, LEFT_EYE) + eye(kind, fur, RIGHT_EYE);
}

function mouth(kind: Face['mouth'], pen: string): string {
  const smile = line('M87 109Q93 118 100 108Q107 118 113 109', pen, 3);
  switch (kind) {
    case 'smile':
      return smile;
    case 'open':
      return shape('M90 113Q96 114 100 108Q104 114 110 113C110 131 90 131 90 113Z', ROSE, 2.6) + smile;
    case 'frown':
      return line('M100 104V110M91 117Q100 106 109 117', pen, 3);
    case 'ooh':
      return line('M100 104V110', pen, 3) + oval(100, 115, 4, 4.6, ROSE, 2.6);
  }
}

function cheeks(fur: Fur): string {
  const [blush, whiskers] = fur.iris ? ['#C97873', '#D9C4AE'] : ['#F8B5A8', INK];
  return bothSides(oval(56, 110, 10, 6, blush), line('M40 104L20 101M41 113L23 118', whiskers, 2.4));
}

export function head(fur: Fur, face: Face): string {
  return layers(
    ear(fur.ears[0], face.ears ?? 0),
    mirrored(ear(fur.ears[1], face.ears ?? 0)),
    shape(SKULL, fur.base),
    fur.marking ? clipped(shape(SKULL, INK), MARKINGS[fur.marking](fur)) : '',
    line(SKULL, INK, CAT_OUTLINE),
    cheeks(fur),
    eyes(face.eyes, fur),
    face.brows ? line(BROWS[face.brows], penOf(fur), 3.2) : '',
    mouth(face.mouth, penOf(fur)),
    shape('M94 100Q100 97 106 100Q104 106 100 107Q96 106 94 100Z', NOSE),
  );
}
