import { expect, test } from 'vitest';
import { games } from './catalogue.ts';
import { MAX_DEAL } from './engine/deck.ts';
import { optionSets, sit } from './testing/play.ts';

// Players share and save deal numbers, so these files never change. A new game adds one of its own.
test.each(games)('the deals of $id keep their meaning', async (module) => {
  const lines = optionSets(module).flatMap((options) =>
    [1, MAX_DEAL].map((deal) => {
      const { piles } = sit({ game: module.id, options, deal }).at;
      return `${JSON.stringify({ options, deal, piles: Object.fromEntries(Object.entries(piles).sort()) })}\n`;
    }),
  );
  await expect(lines.join('')).toMatchFileSnapshot(`testing/golden/${module.id}.jsonl`);
});
