import type { Layout } from './layout.ts';
import type { Pose } from './motion.ts';

/** The place of each card in the ring that a won game makes, clockwise from the top, filling the area. */
export function wreath(
  { area, cardWidth, cardHeight }: Layout,
  turn: number,
  total: number,
): Pick<Pose, 'x' | 'y' | 'width' | 'angle'> {
  const scale = Math.min(1, Math.min(area.width, area.height) / 5.2 / cardHeight);
  const [width, height] = [cardWidth * scale, cardHeight * scale];
  const fit = (length: number): number => (length - Math.hypot(width, height)) / 2;
  const radiusX = Math.min(fit(area.width), fit(area.height) * 1.9);
  const radiusY = Math.min(fit(area.height), fit(area.width) * 1.9);
  const around = (2 * Math.PI * turn) / total;
  const outwards = Math.atan2(radiusY * Math.sin(around), radiusX * Math.cos(around));
  return {
    x: area.x + (area.width - width) / 2 + radiusX * Math.sin(around),
    y: area.y + (area.height - height) / 2 - radiusY * Math.cos(around),
    width,
    angle: (outwards * 180) / Math.PI,
  };
}
