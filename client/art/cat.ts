import type { Coat } from '../../shared/coats.ts';
import { type Drawing, drawing } from './drawing.ts';
import { clipped } from './fills.ts';
import { FURS, type Fur } from './fur.ts';
import { bothSides, CAT_OUTLINE, type Face, head, mirrored } from './head.ts';
import { star } from './motifs.ts';
import { GOLD, INK, PINK } from './palette.ts';
import { dot, layers, line, oval, placed, shape, transformed, tube } from './shapes.ts';

export type Mood = 'idle' | 'thinking' | 'pleased' | 'sorry' | 'cheering' | 'asleep' | 'waving';

type Arm = 'down' | 'up' | 'chin' | 'chest';

interface Pose {
  face: Face;
  /** Degrees that the head leans. */
  tilt: number;
  body: { kind: 'sitting'; arms: readonly [Arm, Arm]; tail: keyof typeof TAILS } | { kind: 'lying' };
  /** What floats beside the head. */
  aside?: string;
}

const TORSO = 'M66 122C50 146 42 180 52 200Q57 211 72 211H128Q143 211 148 200C158 180 150 146 134 122Z';
const LOAF = 'M50 210C30 150 90 122 138 126C196 130 208 180 190 202Q184 211 168 211Z';
const TAILS = { curled: 'M140 198C172 204 186 188 180 168', flat: 'M140 200Q166 208 188 202' };

const glint = (x: number, y: number, scale: number) => placed({ x, y, scale }, star(GOLD, 1.4));

const sitting = (left: Arm, right: Arm, tail: keyof typeof TAILS = 'curled'): Pose['body'] => ({
  kind: 'sitting',
  arms: [left, right],
  tail,
});

const POSES: Record<Mood, Pose> = {
  idle: { face: { eyes: 'open', mouth: 'smile' }, tilt: 0, body: sitting('down', 'down') },
  waving: { face: { eyes: 'open', mouth: 'smile' }, tilt: -5, body: sitting('down', 'up') },
  pleased: { face: { eyes: 'happy', mouth: 'smile' }, tilt: -5, body: sitting('down', 'up') },
  thinking: {
    face: { eyes: 'raised', brows: 'curious', mouth: 'ooh', ears: 4 },
    tilt: -8,
    body: sitting('down', 'chin'),
    aside: tube('M178 22C178 8 198 8 198 21C198 29 188 28 188 36M188 51V51.2', GOLD, 4),
  },
  sorry: {
    face: { eyes: 'sad', brows: 'worried', mouth: 'frown', ears: -26 },
    tilt: 4,
    body: sitting('chest', 'chest', 'flat'),
    aside: shape('M180 74C173 86 170 92 180 95C190 92 187 86 180 74Z', '#9FD5F2', 2.2),
  },
  cheering: {
    face: { eyes: 'happy', mouth: 'open', ears: 3 },
    tilt: 0,
    body: sitting('up', 'up'),
    aside: layers(glint(8, 60, 1.3), glint(191, 52, 1.5), glint(100, 14, 1), glint(196, 84, 0.7)),
  },
  asleep: {
    face: { eyes: 'shut', mouth: 'smile', ears: -9 },
    tilt: -7,
    body: { kind: 'lying' },
    aside: line('M146 80H158L146 94H158M170 48H187L170 67H187', '#7FA9E0', 4.4),
  },
};

function standingArm(fur: Fur): string {
  return layers(
    shape('M74 172L76 203C76 215 99 215 99 203V178', fur.base),
    oval(87.5, 204, 11, 7.5, fur.paws),
    line('M73 174L76 203C76 215 99 215 99 203V180', INK, 3.4),
    line('M84 206V211M91 206V211', INK, 2.2),
  );
}

function raisedArm(fur: Fur): string {
  const edge = 'M62 146Q42 143 36 127C31 108 5 114 9 134Q16 164 53 173';
  return layers(
    shape(`${edge}L66 168Z`, fur.base),
    dot(22.5, 130, 12, fur.paws),
    line(edge, INK, CAT_OUTLINE),
    oval(24, 134, 5.8, 4.8, PINK),
    dot(16, 128.5, 2.5, PINK),
    dot(21.5, 124, 2.5, PINK),
    dot(28.5, 125.5, 2.5, PINK),
  );
}

function bentArm(fur: Fur): string {
  return layers(
    shape('M-26-12H0C17-13 17 13 0 12H-26Z', fur.base),
    dot(2, 0, 10, fur.paws),
    line('M-18-12H0C17-13 17 13 0 12H-26', INK, 3.4),
    line('M7-4H12M7 4H12', INK, 2.2),
  );
}

const ARMS: Record<Arm, (fur: Fur) => string> = {
  down: standingArm,
  up: raisedArm,
  chin: (fur) => placed({ x: 76, y: 138, turn: -72 }, bentArm(fur)),
  chest: (fur) => placed({ x: 85, y: 174, turn: 12 }, bentArm(fur)),
};

function scarf(fur: Fur): string {
  return layers(
    shape('M62 126Q100 146 138 126L141 138Q100 163 59 138Z', fur.scarf, 3.2),
    dot(100, 155, 10, GOLD, 3),
    line('M92 153H108M100 158V163', INK, 2.2),
  );
}

function sittingCat(fur: Fur, face: string, [left, right]: readonly [Arm, Arm], tail: string): string {
  const arms = (shown: (arm: Arm) => boolean) =>
    (shown(left) ? ARMS[left](fur) : '') + (shown(right) ? mirrored(ARMS[right](fur)) : '');
  return layers(
    tube(tail, fur.tail, 15),
    shape(TORSO, fur.base, CAT_OUTLINE),
    fur.bib ? oval(100, 168, 24, 32, fur.bib) : '',
    bothSides(oval(62, 204, 16, 9, fur.paws, 3.2)),
    arms((arm) => arm === 'down'),
    scarf(fur),
    face,
    arms((arm) => arm !== 'down'),
  );
}

function lyingCat(fur: Fur, face: string): string {
  return layers(
    shape(LOAF, fur.base),
    clipped(shape(LOAF, INK), oval(168, 134, 32, 28, fur.tail)),
    line(LOAF, INK, CAT_OUTLINE),
    tube('M190 188Q186 205 140 203', fur.tail, 15),
    placed({ x: -9, y: 88, scale: 0.84 }, face),
    oval(48, 205, 16, 9, fur.paws, 3.2),
    oval(102, 205, 16, 9, fur.paws, 3.2),
  );
}

/** Whether a blink would show in this mood. */
export function hasOpenEyes(mood: Mood): boolean {
  const { eyes } = POSES[mood].face;
  return eyes !== 'happy' && eyes !== 'shut';
}

/** A whole cat, 220 by 220, with its feet at the bottom. */
export function cat(coat: Coat, mood: Mood, blinking = false): Drawing {
  const fur = FURS[coat];
  const { face, tilt, body, aside = '' } = POSES[mood];
  const eyes = blinking && hasOpenEyes(mood) ? 'shut' : face.eyes;
  const tilted = transformed(`rotate(${tilt} 100 120)`, head(fur, { ...face, eyes }));
  const figure = body.kind === 'lying' ? lyingCat(fur, tilted) : sittingCat(fur, tilted, body.arms, TAILS[body.tail]);
  return drawing([-10, -2, 220, 220], figure, aside);
}

/** A round portrait, 200 by 200. */
export function avatar(coat: Coat, mood: Mood = 'idle'): Drawing {
  const fur = FURS[coat];
  const disc = dot(100, 100, 100, fur.disc);
  const bust = layers(shape(TORSO, fur.base, CAT_OUTLINE), scarf(fur), head(fur, POSES[mood].face));
  return drawing([0, 0, 200, 200], disc, clipped(disc, placed({ x: -2, y: 16, scale: 1.02 }, bust)));
}
