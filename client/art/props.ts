// The things that stand about the parlour. Each drawing's box is tight around it.
import { cardFace } from './deck.ts';
import { type Drawing, drawing } from './drawing.ts';
import { pawPrint, type Suit } from './motifs.ts';
import { BLUE, CREAM, GOLD, INK, LACQUER, LIT_FELT, PAPER, PINK, RED, SHADOW } from './palette.ts';
import { box, dot, faded, frame, layers, line, OUTLINE, oval, placed, shape, tube } from './shapes.ts';

const CHERRY = '#D8323A';

export function cushion(colour = RED): Drawing {
  return drawing(
    [-114, -30, 228, 60],
    oval(0, 16, 100, 14, SHADOW),
    tube('M-98 10L-108 20M98 10L108 20', GOLD, 5, 3),
    shape('M-78-20Q0-34 78-20Q98-12 99 8Q92 22 0 24Q-92 22-99 8Q-98-12-78-20Z', colour, OUTLINE),
    shape('M-96 7Q0 20 96 7Q88 20 0 22Q-88 20-96 7Z', SHADOW),
    line('M-84-6Q-80-13-68-15', '#FFFFFF55', 3),
  );
}

export function tea(): Drawing {
  return drawing(
    [-42, -102, 84, 113],
    oval(0, 0, 40, 9, '#8A5433', OUTLINE),
    shape('M-25-52H25V-18Q25-2 10-2H-10Q-25-2-25-18Z', '#F7E8C9', OUTLINE),
    oval(0, -52, 25, 7, '#9DBB5A', OUTLINE),
    placed({ y: -23, scale: 0.8 }, pawPrint(RED)),
    faded(0.5, line('M-8-68C-18-80 0-86-8-100M9-70C0-80 16-86 10-96', PAPER, 3.5)),
  );
}

export function soda(): Drawing {
  const fizz = '#D9FBE0';
  const straw = tube('M10-110L26-168L44-174', PINK, 4.5, 2.75);
  const iceCream = dot(-3, -118, 26, '#FFF6DD', OUTLINE);
  const glass = layers(
    shape('M-34-112H34C34-70 24-44 6-34V-12Q22-8 24 0H-24Q-22-8-6-12V-34C-24-44-34-70-34-112Z', '#E3F6EA', OUTLINE),
    shape('M-30-104H30C28-70 19-48 0-39C-19-48-28-70-30-104Z', '#5CCB82'),
    line('M-21-94Q-20-74-13-62', fizz, 4),
  );
  const bubbles = layers(dot(8, -84, 3.5, fizz), dot(0, -62, 2.5, fizz), dot(15, -70, 2, fizz));
  const cherry = line('M-14-148Q-12-162-2-168', INK, 2.5) + dot(-15, -142, 9, CHERRY, OUTLINE);
  return drawing([-36, -180, 86, 189], oval(0, 2, 34, 7, SHADOW), straw, iceCream, glass, bubbles, cherry);
}

export function pudding(): Drawing {
  const custard = shape('M-36-34L-27-74Q0-82 27-74L36-34Z', '#FBD277', OUTLINE);
  const caramel = shape(
    'M-27-74Q0-82 27-74L30-62Q22-54 15-62Q6-50-3-61Q-14-54-19-62Q-26-58-30-62Z',
    '#8A4522',
    OUTLINE,
  );
  const topping = oval(0, -82, 12, 8, PAPER, OUTLINE) + dot(0, -95, 8, CHERRY, OUTLINE);
  const dish = shape('M-54-36H54Q44-18 7-16V-8Q20-6 22 0H-22Q-20-6-7-8V-16Q-44-18-54-36Z', '#DCE6EA', OUTLINE);
  return drawing([-56, -105, 112, 114], oval(0, 2, 40, 7, SHADOW), custard, caramel, topping, dish);
}

/** A ball of wool at the right, its end trailing to the left. */
export function yarn(): Drawing {
  return drawing(
    [-162, -27, 189, 57],
    line('M-14 20C-50 30-60 4-94 14S-140 24-160 12', '#E0698A', 3.5),
    oval(0, 25, 26, 5, SHADOW),
    dot(0, 0, 25, '#F08FA8', OUTLINE),
    line('M-20-12Q2-10 18 16M-23 0Q-4 2 8 22M-10-22Q12-16 24 4M-16 16L-10 5M6-15L11-21', '#B84A6A', 2.5),
  );
}

export function plant(): Drawing {
  const leaves = [-62, -32, 0, 30, 60].map((turn, index) =>
    placed(
      { y: -44, turn },
      shape('M0 0C-20-24-14-56 0-72C14-56 20-24 0 0Z', index % 2 ? '#3F8F5F' : '#5BAA6E', OUTLINE),
    ),
  );
  const pot = shape('M-28-48H28L21 0H-21Z', BLUE, OUTLINE) + line('M-22-30H22', CREAM, 3);
  return drawing([-66, -118, 132, 120], ...leaves, pot);
}

const LANTERNS = {
  red: { skin: '#E4583E', ribs: LACQUER, flame: 0.25 },
  paper: { skin: '#FFE2A0', ribs: '#EDB866', flame: 0.9 },
};

/** A lantern in the middle of its glow, on a cord from the top of the box. */
export function lantern(tone: 'red' | 'paper'): Drawing {
  const { skin, ribs, flame } = LANTERNS[tone];
  return drawing(
    [-72, -72, 144, 144],
    dot(0, 0, 72, '#FF9A4A1A'),
    dot(0, 0, 55, '#FFAE4A2E'),
    box([-1.5, -72, 3, 32], INK),
    oval(0, 0, 36, 40, skin),
    faded(flame, oval(0, 0, 20, 33, '#FFF6D8')),
    line('M-28-24Q0-19 28-24M-35-9Q0-3 35-9M-35 7Q0 14 35 7M-28 23Q0 30 28 23', ribs, 1.6),
    oval(0, 0, 36, 40, 'none', OUTLINE),
    box([-16, -46, 32, 10, 3], INK),
    box([-16, 36, 32, 10, 3], INK),
  );
}

export function mat(): Drawing {
  return drawing([-2, -2, 548, 42], shape('M30 0H514L544 38H0Z', LIT_FELT, 3));
}

/** An ace, a queen and a king, spread as in a hand. */
export function cardFan(): Drawing {
  const held = (rank: number, suit: Suit, x: number, turn: number) => {
    const face = cardFace(rank, suit, { fourColour: false, compact: false });
    return placed({ x, turn }, placed({ x: -50, y: -175 }, frame([0, 0, 100, 140, 8], INK, 6), face.body));
  };
  return drawing([-123, -184, 254, 176], held(1, 'S', 0, -26), held(12, 'H', 27.5, -9), held(13, 'C', 55, 8));
}
