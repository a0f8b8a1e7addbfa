import { expect, test } from 'vitest';
import { games } from '../../../shared/solitaire/catalogue.ts';
import { Sitting } from '../../../shared/solitaire/conformance/sitting.ts';
import { Game } from '../../../shared/solitaire/engine/game.ts';
import { snapshotOf } from '../../../shared/solitaire/engine/snapshot.ts';
import { loadScript } from '../../../shared/solitaire/scripts/load.ts';
import { optionSets } from '../../../shared/solitaire/testing/play.ts';
import { script } from '../../../shared/solitaire/testing/script.ts';
import { drawTable } from './draw.ts';
import { inkFor } from './ink.ts';
import { cardName } from './pile-block.ts';

const draw = (game, ink = inkFor({})) => drawTable({ now: snapshotOf(game.table), legal: game.legalMoves() }, ink);

test.each(games)('$id fits 80 columns all game long, and shows just the cards in sight', (module) => {
  const plan = { options: optionSets(module).at(-1), deal: 2 };
  for (const game of new Sitting({ load: () => module, breathe() {} }, plan).walk(80)) {
    const lines = draw(game);
    expect(Math.max(...lines.map((line) => line.length))).toBeLessThanOrEqual(80);
    const inSight = snapshotOf(game.table).piles.flatMap(({ cards, fan, show }) =>
      cards.slice(fan === 'none' ? -1 : -(show ?? 0)).filter((card) => card.faceUp),
    );
    const words = lines.join(' ').split(/ +/);
    expect(words.filter((word) => /[♣♦♥♠]/.test(word)).sort()).toEqual(inSight.map(cardName).sort());
  }
});

test('piles in one place, or far apart, are all drawn', () => {
  const setUp = "table.piles('x', 2, { at: () => [0, 0] }); table.pile('far', { at: () => [40, -1] });";
  const text = draw(new Game(loadScript(script({ setUp })), {})).join('\n');
  for (const id of ['x1', 'x2', 'stock', 'far']) expect(text).toContain(id);
});

test.each([
  [{ isTTY: true }, {}, true],
  [{ isTTY: true }, { NO_COLOR: '1' }, false],
  [{ isTTY: true }, { TERM: 'dumb' }, false],
  [{}, {}, false],
])('on %j with %j, colour is %s', (stream, env, coloured) => {
  const text = draw(new Game(games[0], {}), inkFor(stream, env)).join();
  expect(text.includes('\x1b[31m')).toBe(coloured);
});
