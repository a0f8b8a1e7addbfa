import sources from 'virtual:game-sources';
import { expect, test } from 'vitest';
import { randomStream } from '../random.ts';
import { games } from './catalogue.ts';
import { Game } from './engine/game.ts';
import { positionOf } from './engine/position.ts';
import { snapshotOf } from './engine/snapshot.ts';
import { loadScript } from './scripts/load.ts';
import { optionSets } from './testing/play.ts';

test('there is a script for each bundled game', () => {
  expect(Object.keys(sources).sort()).toEqual(games.map((game) => game.id));
});

test.each(games)('$id as a script deals and plays exactly like the bundled module', async (bundled) => {
  const source = await sources[bundled.id]();
  expect(source).not.toMatch(/^import |\n\n\n| $|\{\n\n/m);
  const { default: script, ...others } = await import(`data:text/javascript,${encodeURIComponent(source)}`);
  expect(others).toEqual({});
  expect({ ...script, create: null }).toEqual({ ...bundled, create: null });

  for (const options of optionSets(bundled)) {
    const [ours, theirs] = [loadScript(source), bundled].map((module) => new Game(module, { deal: 7, options }));
    const random = randomStream(7);
    for (let turn = 0; turn < 60; turn++) {
      expect([positionOf(ours), snapshotOf(ours.table)]).toEqual([positionOf(theirs), snapshotOf(theirs.table)]);
      const legal = theirs.legalMoves();
      const move = legal[Math.floor(random() * legal.length)];
      if (move) expect(ours.play(move)).toEqual(theirs.play(move));
    }
  }
});
