// Strips of furniture that run the width of a room. The height sets their scale, and the width how much there is.
import { type Drawing, drawing } from './drawing.ts';
import { tiled } from './fills.ts';
import { pawPrint, pip, type Suit } from './motifs.ts';
import { CREAM, GOLD, INDIGO, INK, SHADOW, WOOD } from './palette.ts';
import { lantern } from './props.ts';
import { box, layers, line, OUTLINE, placed, repeat, shape, transformed } from './shapes.ts';

/** Draws at `scale`, handing `draw` the width in its own units. */
function strip(width: number, height: number, scale: number, draw: (span: number) => string): Drawing {
  return drawing([0, 0, width, height], scale > 0 ? placed({ scale }, draw(width / scale)) : '');
}

/** A plank with ink above and below it, and no ends. */
function rail(span: number, top: number, depth: number, colour: string): string {
  return (
    box([0, top - OUTLINE / 2, span, depth + OUTLINE], INK) + box([0, top + OUTLINE / 2, span, depth - OUTLINE], colour)
  );
}

const CRESTS: readonly Suit[] = ['S', 'H', 'C', 'D'];

function flap(index: number, width: number): string {
  const suit = CRESTS[(index / 2) % CRESTS.length];
  return placed(
    { x: index * width },
    shape(`M2 10H${width - 2}V74q0 10-10 10H12q-10 0-10-10Z`, INDIGO, 3),
    box([3.5, 69, width - 7, 3], CREAM),
    suit ? pip(suit, width / 2, 44, 26, CREAM) : placed({ x: width / 2, y: 44 }, pawPrint(GOLD)),
  );
}

/** A curtain under its beam, with suits and paws in turn. It is life size at a height of 90. */
export function noren(width: number, height: number): Drawing {
  return strip(width, height, height / 90, (span) => {
    // An odd number of flaps puts a suit at both ends.
    const flaps = 2 * Math.floor(span / 160) + 1;
    return layers(
      box([0, 0, span, 74], '#00000022'),
      repeat(flaps, (index) => flap(index, span / flaps)),
      box([0, 0, span, 19], INK),
      box([0, 0, span, 15.5], WOOD),
    );
  });
}

/**
 * Wainscot, counter and floor. It is life size at a height of 320. Down from the top of the box, things stand on the
 * counter between 31% and 46%, its front starts at 51% and the floor at 85%.
 */
export function counter(width: number, height: number): Drawing {
  return strip(width, height, height / 320, (span) => {
    const boards = (top: number, depth: number, colour: string, pitch: number, ...tile: string[]) =>
      placed({ y: top }, box([0, 0, span, depth], colour), tiled([0, 0, span, depth], [pitch, depth], ...tile));
    const grain = line('M20 14h130M250 22h70M380 10h110M110 36h90M430 38h120', '#39231A', 2);
    return layers(
      boards(10, 90, '#8A5433', 40, box([0, 0, 3, 90], '#74442A')),
      rail(span, OUTLINE / 2, 14, '#6B3E27'),
      boards(160, 112, WOOD, 20, box([3, 0, 13, 112], '#6B3E27')),
      box([0, 160, span, 16], SHADOW),
      boards(272, 48, '#432A1E', 600, grain),
      box([0, 270, span, OUTLINE], INK),
      rail(span, 98, 66, '#B57A45'),
      box([0, 146, span, 16.25], '#96602F'),
    );
  });
}

/** A sagging cord from the left edge to `reach`, with as many lanterns as fit. */
function garland(reach: number, firstTone: number): string {
  const count = Math.max(1, Math.floor(reach / 108));
  const sag = (along: number) => 6 * (1 - along) ** 2 + 128 * along * (1 - along);
  const lanterns = repeat(count, (index) => {
    const along = (index + 0.5) / count;
    const { width, body } = lantern((index + firstTone) % 2 ? 'paper' : 'red');
    const scale = 0.58;
    return placed({ x: along * reach - (width * scale) / 2, y: sag(along), scale }, body);
  });
  return line(`M0 6Q${reach / 2} 64 ${reach} 0`, '#11152E', 3) + lanterns;
}

/** Lanterns left and right, with the middle free for a title. It is life size at a height of 120. */
export function lanternString(width: number, height: number): Drawing {
  return strip(width, height, Math.min(height / 120, width / 520), (span) => {
    const reach = Math.min(0.27 * span, Math.max(90, (span - 560) / 2));
    return garland(reach, 0) + transformed(`matrix(-1 0 0 1 ${span} 0)`, garland(reach, 1));
  });
}
