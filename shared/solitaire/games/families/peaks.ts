import type { Pile, Point, Text } from '../../engine/api.ts';

/** Single cards in rows that overlap. Each row lists its cards' places across, in card widths, top row first. */
export function heapOf(rows: readonly (readonly number[])[]) {
  const perches = rows.flatMap((xs, row) => xs.map((x, place) => ({ row, place, x })));
  const perch = (index: number) => perches[index] as (typeof perches)[number];
  return {
    /** For `at`: `rise` is the distance between rows, and a `spread` under 1 overlaps the cards of a row. */
    places:
      (rise: number, spread = 1) =>
      (index: number): Point => [perch(index).x * spread, perch(index).row * rise],
    name: (index: number): Text => {
      const { row, place } = perch(index);
      return { en: `Row ${row + 1}, card ${place + 1}`, ja: `${row + 1}段目の${place + 1}枚目` };
    },
    /** For each pile, the two in the next row that lie over it. */
    covers: (piles: readonly Pile[]): Pile[][] =>
      perches.map(({ row, x }) => piles.filter((_, i) => perch(i).row === row + 1 && Math.abs(perch(i).x - x) < 1)),
  };
}
