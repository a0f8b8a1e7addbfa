import { expect, test } from 'vitest';
import { flatten } from './flatten.ts';

test('types go without a trace, and everything else stays as it was written', () => {
  const source = `import type { Pile } from './api.ts';

/** Only about a type. */
interface Variant {}

// It costs −1, 猫.
const last = <T>(piles: readonly T[], from?: number): T => (piles as T[]).at(from ?? -1)!;

export default { sum: (1 + 2 as number) * 3, none: new Set<Pile>() } satisfies object;
`;
  expect(flatten('game.ts', source, () => '')).toBe(`// It costs −1, 猫.
const last = (piles, from) => piles.at(from ?? -1);

export default { sum: (1 + 2) * 3, none: new Set() };
`);
});

test('a family gives what the game uses, and what that uses, and no more', () => {
  const family = `const SIZE = 7;

/** Unused. */
export const other = 1;

/** Builds it. */
export function build(): number {
  return SIZE;
}
`;
  expect(flatten('game.ts', "import { build } from './family.ts';\n\nexport default { build };\n", () => family)).toBe(
    'export default { build };\n\nconst SIZE = 7;\n\n/** Builds it. */\nfunction build() {\n  return SIZE;\n}\n',
  );
});

test('TypeScript that is more than types stops the build', () => {
  expect(() => flatten('game.ts', 'enum Suit { Clubs }\n', () => '')).toThrow('game.ts');
});
