import { drawing } from '../../art/drawing.ts';
import { GOLD, INK, LACQUER, SHADOW } from '../../art/palette.ts';
import { box, frame, line, OUTLINE } from '../../art/shapes.ts';

/** The board on its two cords, and the tag under it. The lettering is HTML. */
export const SIGNBOARD = drawing(
  [344, 10, 592, 184],
  line('M430 12V50M850 12V50', INK, 5),
  box([348, 50, 584, 130, 30], SHADOW),
  box([348, 40, 584, 130, 30], LACQUER, 4),
  frame([359, 51, 562, 108, 21], GOLD, 2.5),
  box([548, 148, 184, 42, 21], GOLD, OUTLINE),
);
