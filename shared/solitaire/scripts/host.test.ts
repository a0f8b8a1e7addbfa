import { expect, test } from 'vitest';
import { parseMove } from '../engine/move.ts';
import { parseRecord } from '../engine/record.ts';
import { RecordError } from '../engine/start.ts';
import { script } from '../testing/script.ts';
import { fitted } from './fitted.ts';
import { ScriptHost } from './host.ts';
import { answers, WIRE_LIMITS } from './wire.ts';

async function seat(parts, record = parseRecord({ game: 'trial', deal: 1 })) {
  const host = new ScriptHost({ working() {}, elapsedMs: () => 0, language: () => 'en' });
  host.load(script(parts), 'trial');
  return { host, update: await host.open(record) };
}

test('a turn is taken again as it was, though a record does not say what auto-play was sparing', async () => {
  const parts = { rules: 'safe: () => true,' };
  const { host } = await seat(parts);
  await host.play(parseMove('stock'));
  await host.play(parseMove('waste>f1'));
  const { record } = await host.undo();
  const { update } = await host.play(parseMove('stock'), true);
  expect(update.record.moves.at(-1)).toBe('stock waste>f1');

  const { host: next } = await seat(parts, record);
  expect(next.retake(update.record.moves.at(-1))).toEqual(update);
  expect(() => next.retake('f1>waste')).toThrow(RecordError);
});

test('a long animation is cut short to be sent, and an option named frames is not', async () => {
  const { update } = await seat({
    info: 'options: { frames: [10, 5] },',
    setUp: "const left = table.counter('left', 200);",
    rules: 'settle() { if (left.value) { left.value--; table.transfer({ cards: [stock.top], to: stock }); } },',
  });
  const sent = answers.open.parse(JSON.parse(fitted({ is: 'answer', value: update, printed: [] })).value);
  expect(sent.frames).toHaveLength(WIRE_LIMITS.frames);
  expect(sent.record.options).toEqual({ frames: 10 });
});

test('a script is solved as its console has left it, in a reply that fits the wire', async () => {
  const { host } = await seat({ won: 'home.size === 2', accept: 'card.rank === 1' });
  const solve = (turn) => {
    host.begin({ is: 'solve', turn });
    return answers.proceed.parse(host.proceed(Infinity));
  };
  expect(solve(0).moves.length).toBeGreaterThan(4);
  host.run('table.transfer({ cards: stock.cards.filter((card) => card.rank === 1), to: waste, faceUp: true })');
  expect(solve(1)).toEqual({ is: 'solve', verdict: 'winnable', moves: ['waste>f1', 'waste>f1'] });
});
