// Spaces piles along one axis, in card sizes. The same rules serve rows and columns.

/** A pile as one axis sees it. */
export interface Span {
  /** Its place as the game gave it. A negative one counts from the far end. */
  readonly at: number;
  /** Its place on the other axis: piles less than a card apart there are in each other's way. */
  readonly across: number;
  /** How far its fan sticks out past its slot. */
  readonly after: number;
}

const TINY = 1e-6;

const fromEnd = (span: Span): boolean => span.at < 0;

/** Whether `later` lies in the path of a fan from `earlier`. */
function inLine(earlier: Span, later: Span): boolean {
  const isLater = fromEnd(earlier) === fromEnd(later) ? later.at > earlier.at : fromEnd(later);
  return isLater && Math.abs(later.across - earlier.across) < 1 - TINY;
}

/**
 * Where each slot starts, and the length of the whole. Piles keep the spacing that the game gave them, except
 * that those after a fan move along until it fits. Piles that share a place stay level.
 */
export function spaceOut(spans: readonly Span[], gap: number): { starts: number[]; length: number } {
  const places = [...new Set(spans.map((span) => span.at))].sort((a, b) => Number(a < 0) - Number(b < 0) || a - b);
  const startOf = new Map<number, number>();
  places.forEach((place, index) => {
    const previous = places[index - 1];
    const follows = previous !== undefined && previous < 0 === place < 0;
    let start = follows ? (startOf.get(previous) ?? 0) + (place - previous) * (1 + gap) : 0;
    for (const span of spans) {
      if (span.at !== place) continue;
      for (const earlier of spans) {
        const needsRoom = earlier.after > 0 || fromEnd(earlier) !== fromEnd(span);
        if (!needsRoom || !inLine(earlier, span)) continue;
        start = Math.max(start, (startOf.get(earlier.at) ?? 0) + 1 + earlier.after + gap);
      }
    }
    startOf.set(place, start);
  });
  const starts = spans.map((span) => startOf.get(span.at) ?? 0);
  return { starts, length: Math.max(1, ...spans.map((span, index) => (starts[index] ?? 0) + 1 + span.after)) };
}

/** How far a fan can reach past its slot before it meets another pile's space, or the end of the axis. */
export function reach(
  spans: readonly Span[],
  starts: readonly number[],
  index: number,
  gap: number,
  end: number,
): number {
  const span = spans[index] as Span;
  const limits = spans.map((other, at) => (inLine(span, other) ? (starts[at] ?? 0) - gap : end));
  return Math.min(end, ...limits) - (starts[index] ?? 0) - 1;
}

/** The largest amount from 0 to `most` for which `fits` holds, given that it holds for less. */
export function largest(most: number, fits: (amount: number) => boolean): number {
  if (fits(most)) return most;
  let [low, high] = [0, most];
  for (let halving = 0; halving < 12; halving++) {
    const middle = (low + high) / 2;
    if (fits(middle)) low = middle;
    else high = middle;
  }
  return low;
}
