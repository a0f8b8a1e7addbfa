export const PAGE_SIZE = 25;

/** A page past the end, as after a removal, is the last one. */
export function pageOf<Item>(items: readonly Item[], wanted: number) {
  const page = Math.max(0, Math.min(wanted, Math.ceil(items.length / PAGE_SIZE) - 1));
  const first = page * PAGE_SIZE;
  return { page, first, items: items.slice(first, first + PAGE_SIZE) };
}
