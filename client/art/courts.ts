// The cats of the court cards, in the same units as a head.
import { FURS } from './fur.ts';
import { bothSides, CAT_OUTLINE, head, NOSE } from './head.ts';
import { fivePetals, pip, type Suit } from './motifs.ts';
import { CARD_WHITE, GOLD, INK, PINK, ROSE } from './palette.ts';
import { box, dot, layers, line, oval, placed, shape, transformed, tube } from './shapes.ts';

const cloak = (robe: string) => shape('M58 124C26 140 14 180 12 240H188C186 180 174 140 142 124Z', robe, CAT_OUTLINE);

export function jack(suit: Suit, robe: string): string {
  const sash = line('M42 146L150 232', GOLD, 11);
  const collar = bothSides(shape('M100 138L76 162L54 128Z', CARD_WHITE, 3.2));
  const feather =
    shape('M112 36C108 6 132-14 160-16C160 10 146 32 112 36Z', CARD_WHITE, 3.2) + line('M116 32Q130 8 148-4', INK, 2.2);
  const cap =
    shape('M52 54C38 26 84 8 118 20C142 28 148 42 138 48Q96 40 52 54Z', robe, CAT_OUTLINE) +
    tube('M56 55Q96 40 137 49', GOLD, 5);
  const face = head(FURS.ginger, { eyes: 'wink', mouth: 'open' });
  return layers(cloak(robe), sash, collar, pip(suit, 138, 178, 38, CARD_WHITE), face, feather, cap);
}

export function queen(suit: Suit, robe: string): string {
  const lapels = line('M68 134L98 170', PINK, 11) + line('M128 134L70 200', CARD_WHITE, 11);
  const obi = box([16, 192, 168, 22], GOLD, 3);
  const face = head(FURS.snow, { eyes: 'open', mouth: 'smile' });
  const lashes = bothSides(line('M65 87Q59 87 55 82M68 83Q63 81 62 77', INK, 3));
  const tiara = layers(
    shape('M72 42L70 18L87 28L100 6L113 28L130 18L128 42Q100 34 72 42Z', GOLD, 3.2),
    dot(100, 4, 6, CARD_WHITE, 2.6),
    dot(100, 28, 4.5, robe),
  );
  const blossom = placed({ x: 48, y: 56 }, fivePetals(dot(0, -13, 10, '#F48CA2', 2.6)), dot(0, 0, 7.5, GOLD, 2.4));
  const fan = transformed(
    'translate(6 0) rotate(10 132 204)',
    shape('M132 206L84 160Q132 118 180 160Z', CARD_WHITE, 3.2),
    pip(suit, 132, 166, 36, robe),
  );
  const paw = dot(131, 204, 12, CARD_WHITE, 3.2);
  return layers(cloak(robe), lapels, obi, face, lashes, tiara, blossom, fan, paw);
}

export function king(suit: Suit, robe: string): string {
  const stole = shape('M78 150H122L128 240H72Z', GOLD, 3.2) + pip(suit, 100, 194, 38, robe);
  const ermine = layers(
    shape(
      'M34 116C10 140 26 164 48 160Q60 178 80 168Q100 180 120 168Q140 178 152 160C174 164 190 140 166 116Z',
      CARD_WHITE,
      3.4,
    ),
    bothSides(oval(44, 143, 3, 5.5, INK), oval(76, 154, 3, 5.5, INK)),
  );
  const face = head(FURS.silver, { eyes: 'open', mouth: 'smile' });
  const beard = layers(
    shape('M84 114C78 136 90 150 100 160C110 150 122 136 116 114Z', 'white', 2.8),
    dot(100, 120, 5, ROSE),
    bothSides(shape('M100 105C86 98 68 110 64 134C80 132 96 124 100 111Z', 'white', 2.8)),
    oval(100, 104, 6, 4.5, NOSE),
  );
  const brows = bothSides(line('M60 76Q68 70 79 73', 'white', 7));
  const crown = layers(
    shape('M66 30C60-14 140-14 134 30Z', robe, 3.2),
    shape('M62 50L52 2L80 22L100-12L120 22L148 2L138 50Q100 40 62 50Z', GOLD, CAT_OUTLINE),
    bothSides(dot(52, 1, 6, GOLD, 3), dot(77, 36, 4, robe)),
    dot(100, -13, 6.5, GOLD, 3),
    pip(suit, 100, 28, 20, robe),
  );
  return layers(cloak(robe), stole, ermine, face, beard, brows, crown);
}
