// Ordinary mistakes in a script. Each is told in the engine's own words, wherever the game runs, and harms nothing.
import { expect, test } from 'vitest';
import { checkGame } from '../conformance/check-game.ts';
import { LocalDealer } from '../engine/dealer.ts';
import { parseMove } from '../engine/move.ts';
import { parseRecord } from '../engine/record.ts';
import { stateOf } from '../testing/play.ts';
import { script } from '../testing/script.ts';
import { loadScript } from './load.ts';

const record = parseRecord({ game: 'trial', deal: 1 });
const dealerOf = (parts) => new LocalDealer(loadScript(script(parts)));
const faultsOf = (parts) => checkGame(() => loadScript(script(parts))).checks.filter((it) => it.status === 'failed');
const withPile = (spec) => ({ setUp: `table.pile('p', { at: [0, 1], ${spec} });` });

test.each([
  [withPile("badge: () => 'x'.repeat(41)"), /"p" needs `badge` to give .* 40 characters/],
  [withPile('badge: (pile) => pile.empty'), /"p" needs `badge` to give/],
  [withPile('mark: (pile) => pile.size'), /"p" needs `mark` to give a rank/],
  [withPile('name: (index) => index'), /"p" needs `name` to give text/],
  [withPile("name: 'x'.repeat(101)"), /"p" needs `name` .* 100 characters/],
  [withPile('tap: { label() {}, when: () => false, run() {} }'), /"p" needs `label` to give text/],
  [{ when: "'x'.repeat(501)" }, /A reason .* 500 characters/],
  [{ rules: 'settle: () => table.transfer({ cards: [], to: waste, faceup: true }),' }, /cannot have `faceup`/],
])('%j is refused alike by the dealer and by the check', async (parts, message) => {
  await expect(dealerOf(parts).open(record)).rejects.toThrow(message);
  expect(faultsOf(parts)).toMatchObject([{ id: 'runs', explanation: expect.stringMatching(message) }]);
});

test('a move is taken back if a rule throws about the position that it leads to', async () => {
  const dealer = dealerOf({ accept: 'waste.size < 2 || pile.top.rank < card.rank' });
  await dealer.open(record);
  await dealer.play(parseMove('stock'));
  await dealer.play(parseMove('waste>f1'));
  await dealer.undo();
  const before = stateOf(dealer.game);
  await expect(dealer.play(parseMove('stock'))).rejects.toThrow(TypeError);
  expect(stateOf(dealer.game)).toBe(before);
  expect((await dealer.redo()).record.moves).toEqual(['stock', 'waste>f1']);
});

test('a badge need not make sense of a deal that is half done', async () => {
  const parts = {
    setUp: "const base = table.pile('p', { at: [0, 1], badge: (pile) => pile.top.rank });",
    rules: 'settle() { if (base.empty) table.transfer({ cards: [stock.top], to: base }); },',
  };
  const { now, frames } = await dealerOf(parts).open(record);
  expect([now.piles[0].badge, frames.length]).toEqual(['9', 1]);
});

test('a transfer that is refused loses no card, even if the game catches the error', async () => {
  const dealer = dealerOf({ drawn: 'try { table.transfer({ cards: stock.cards }); } catch {}' });
  await dealer.open(record);
  const { update } = await dealer.play(parseMove('stock'));
  expect(update.now.piles.flatMap((pile) => pile.cards)).toHaveLength(52);
});

test.each(['may only read', '`settle` never stops', 'read-only'])(
  'an error that says "%s" is only an error',
  (words) => {
    expect(faultsOf({ drawn: `throw new Error('${words}');` })).toMatchObject([{ id: 'runs' }]);
  },
);

test('auto-play ends, though a foundation’s drop forgets to move the card', async () => {
  let drops = 0;
  const drop = () => expect(++drops).toBeLessThan(9);
  const module = loadScript(script({ rules: 'safe: () => true,' }));
  const dealer = new LocalDealer({
    ...module,
    create(table, ...rest) {
      table.pile('f2', { at: [0, 1], accept: () => true, drop });
      return module.create(table, ...rest);
    },
  });
  await dealer.open(record);
  expect((await dealer.play(parseMove('stock'), true)).update.record.moves).toEqual(['stock waste>f2']);
});
