/** The table's layers, bottom first. The felt, the cat and the props lie under them all. */
export const DEPTH = {
  slot: 1000,
  resting: 2000,
  ring: 100_000,
  flying: 200_000,
  held: 400_000,
  sparkle: 600_000,
};
