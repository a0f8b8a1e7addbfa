import { expect, test } from 'vitest';
import { findGame } from '../../../shared/solitaire/catalogue.ts';
import { LocalDealer } from '../../../shared/solitaire/engine/dealer.ts';
import { formatMove } from '../../../shared/solitaire/engine/move.ts';
import { parseRecord } from '../../../shared/solitaire/engine/record.ts';
import { withRest } from '../../../shared/solitaire/testing/rest.ts';
import { readMove } from './typed-move.ts';

async function read(text, record) {
  const reading = readMove(text, await new LocalDealer(findGame(record.game)).open(parseRecord(record)));
  return reading.kind === 'move' ? formatMove(reading.move) : (reading.why ?? reading.kind);
}

const klondike = { game: 'klondike', piles: withRest({ t1: '2c 9H 8S', t2: 'TC', t3: '4D', waste: 'AS' }, 'stock') };
const freecell = { game: 'freecell', piles: withRest({ t1: 'KC 9H 8S' }, 't8', { faceUp: true }) };

test.each([
  ['t1 t2', 't1>t2*2'],
  ['T1 > t2', 't1>t2*2'],
  ['t1 to t2 1', 't1>t2'],
  ['t1>t2*3', 't1>t2*3'],
  ['t1', 't1>t2*2'],
  ['9h 10c', 't1>t2*2'],
  ['9♥', 't1>t2*2'],
  ['w', 'waste>f1'],
  ['w f', 'waste>f1'],
  ['waste f3', 'waste>f3'],
  ['s', 'stock'],
  ['t3 t2', 't3>t2'],
  ['t3', 'nowhere'],
  ['t', 't1>t2*2'],
  ['2c', '"2c" is no pile, card in sight or command. Type help for more.'],
  ['t1 t9', '"t9" is no pile or card in sight.'],
  ['t1>', 'Write a move like t1 f1, t1>t2*3 or stock. Type help for more.'],
])('%s is read as %s', async (text, meaning) => {
  expect(await read(text, klondike)).toBe(meaning);
});

test('where one card or a run would do, record notation means one, and plain words the run', async () => {
  expect([await read('t1>t2', freecell), await read('t1 t2', freecell)]).toEqual(['t1>t2', 't1>t2*2']);
});

test('a pile that asks lists its choices, and a gap fetches its card', async () => {
  expect(await read('t24', { game: 'gaps', deal: 1 })).toBe('t16>t24');
  expect(await read('t6', { game: 'accordion', deal: 1 })).toBe('Which one? t6>t3  t6>t5');
});
