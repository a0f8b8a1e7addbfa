// The round window and the town at dusk beyond it, centred on the origin.
import { type Drawing, drawing } from './drawing.ts';
import { clipped } from './fills.ts';
import { fivePetals, star } from './motifs.ts';
import { BLOSSOM, INK, ROSE } from './palette.ts';
import { box, dot, faded, layers, line, OUTLINE, placed, repeat, ring, shape } from './shapes.ts';

const GLASS_RADIUS = 212;
const STARLIGHT = '#FFF0BE';
const SILHOUETTE = '#261F42';

function sky(): string {
  const band = (top: number, colour: string) => box([-GLASS_RADIUS, top, 2 * GLASS_RADIUS, GLASS_RADIUS - top], colour);
  const twinkle = (x: number, y: number, scale: number) => placed({ x, y, scale }, star(STARLIGHT));
  return layers(
    band(-GLASS_RADIUS, '#2B3568'),
    band(-100, '#454680'),
    band(-44, '#7A5A8E'),
    band(2, '#C9788A'),
    band(42, '#F2A47F'),
    twinkle(-140, -120, 0.7),
    twinkle(-80, -172, 0.5),
    twinkle(0, -182, 0.8),
    twinkle(60, -160, 0.4),
    twinkle(-180, -60, 0.45),
    twinkle(186, -50, 0.5),
  );
}

function cloudedMoon(): string {
  return layers(
    faded(0.14, dot(126, -120, 52, STARLIGHT)),
    dot(126, -120, 38, STARLIGHT),
    box([140, -106, 80, 13, 7], '#8E88BE'),
  );
}

function house(x: number, y: number, width: number): string {
  return placed(
    { x, y },
    box([6, 0, width - 12, GLASS_RADIUS - y], '#352C55'),
    shape(`M-6 4Q10-4 16-20H${width - 16}Q${width - 10}-4 ${width + 6} 4Z`, SILHOUETTE),
    repeat(4, (pane) => box([17 + (pane % 2) * 19, 14 + Math.floor(pane / 2) * 24, 11, 14, 2], '#FFD77E')),
  );
}

function cherryBranch(): string {
  const flower = fivePetals(dot(0, -7, 6, BLOSSOM)) + dot(0, 0, 3.5, ROSE);
  const bloom = (x: number, y: number, scale = 1) => placed({ x, y, scale }, flower);
  return layers(
    line('M-220-38Q-170-70-148-110Q-130-134-92-142M-162-86Q-136-80-116-92', SILHOUETTE, 6),
    bloom(-188, -64),
    bloom(-166, -94, 0.8),
    bloom(-142, -122),
    bloom(-116, -142, 0.8),
    bloom(-90, -142),
    bloom(-118, -90, 0.8),
    bloom(-152, -70),
  );
}

export function roundWindow(): Drawing {
  const town = layers(house(-220, 60, 70), house(-154, 82, 64), house(104, 76, 62), house(160, 52, 76));
  return drawing(
    [-230, -230, 460, 460],
    dot(0, 0, 228, '#74442A', OUTLINE),
    clipped(dot(0, 0, GLASS_RADIUS, INK), sky(), cloudedMoon(), town, cherryBranch()),
    ring(0, 0, GLASS_RADIUS, INK, OUTLINE),
    ring(0, 0, 220, '#9A6239', 3),
  );
}
