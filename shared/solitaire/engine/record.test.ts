import fc from 'fast-check';
import { expect, test } from 'vitest';
import { replayRecord } from '../catalogue.ts';
import { sit, withRest } from '../testing/play.ts';
import { MAX_TURNS, recordOf } from './record.ts';
import { RecordError } from './start.ts';

const deal = { game: 'freecell', deal: 1 };
const { piles } = sit(deal).at;
const only = (some) => ({ game: 'freecell', piles: withRest(some, 't8', { faceUp: true }) });

test('a record is written back as it was read, less its unknown fields', () => {
  const record = {
    format: 1,
    ...deal,
    rules: 1,
    moves: ['t6>c1', 't6>c2 t6>f1 t6>f2 c2>f1'],
    redo: ['t1>c2', 't1>c3'],
    elapsedMs: 8200,
    helped: false,
  };
  expect(recordOf(replayRecord({ ...record, note: 'mine' }), record)).toEqual(record);
});

test('one undo takes back a whole turn', () => {
  const { game } = sit({ ...deal, moves: ['t6>c1', 't6>c2 t6>f1 t6>f2 c2>f1'] });
  game.undo();
  expect(game.table.find('t6').size).toBe(5);
});

test('counters can be given, and otherwise are a fresh deal’s', () => {
  const vegas = { game: 'klondike', options: { draw: 3, scoring: 'vegas' }, piles: withRest({}, 'stock') };
  expect(sit(vegas).at.counters).toEqual({ redeals: 2 });
  expect(sit({ ...vegas, counters: { redeals: 0 } }).at.counters).toEqual({ redeals: 0 });
});

test.each([
  [[], /JSON object/],
  [{ deal: 1 }, /"game"/],
  [{ game: 'snap', deal: 1 }, /no game "snap"/],
  [{ game: 'freecell' }, /"deal" or "piles"/],
  [{ ...deal, deal: 0 }, /"deal"/],
  [{ ...deal, deal: 2 ** 31 }, /"deal"/],
  [{ ...deal, deal: 1.5 }, /"deal"/],
  [{ ...deal, format: 2 }, /newer/],
  [{ ...deal, rules: 2 }, /newer/],
  [{ ...deal, options: { draw: 3 } }, /no option "draw"/],
  [{ ...deal, options: { constructor: 3 } }, /no option "constructor"/],
  [{ game: 'klondike', deal: 1, options: { draw: 2 } }, /must be 1 or 3, not 2/],
  [{ ...deal, counters: { score: 900 } }, /no counter "score"/],
  [{ ...deal, moves: ['t6>c1', 't1>t2'] }, /Move 2, t1>t2, is illegal: Build down/],
  [{ ...deal, moves: ['t9>c1'] }, /no pile named t9/],
  [{ ...deal, moves: ['t1>t2*0'] }, /Move 1, "t1>t2\*0", is not written/],
  [{ ...deal, moves: [''] }, /Move 1/],
  [{ ...deal, redo: ['t1>t2'] }, /Redo 1/],
  [{ ...deal, moves: Array(MAX_TURNS + 1).fill('t1') }, /"moves"/],
  [{ game: 'freecell', piles: { ...piles, t1: 'JD' } }, /missing: 2S 3S 4C 6D 6S KD/],
  [{ game: 'freecell', piles: { ...piles, c1: 'JD' } }, /JD in c1 is one more/],
  [{ game: 'freecell', piles: { ...piles, c1: '1X' } }, /"1X" in c1 is not a card/],
  [{ game: 'freecell', piles: { ...piles, stock: '' } }, /no pile "stock"/],
  [only({ c1: 'AS 2S' }), /c1 cannot hold/],
  [only({ f1: '5H' }), /f1 cannot hold/],
  [only({ t1: 'as 2S' }), /t1 cannot hold/],
])('bad record %# is refused: $1', (record, why) => {
  expect(() => replayRecord(record)).toThrow(RecordError);
  expect(() => replayRecord(record)).toThrow(why);
});

test('whatever a field holds, a record either replays or is refused as a record', () => {
  const field = fc.constantFrom('format', 'game', 'rules', 'options', 'deal', 'piles', 'counters', 'moves', 'redo');
  const notation = fc.stringMatching(/^[tcf][0-9](>[tcf][0-9])?(\*[0-9]{1,2})?$/);
  fc.assert(
    fc.property(field, fc.oneof(fc.jsonValue(), fc.array(notation)), (name, value) => {
      try {
        replayRecord({ ...deal, [name]: value });
      } catch (error) {
        expect(error).toBeInstanceOf(RecordError);
      }
    }),
    { seed: 1, numRuns: 1000 },
  );
});
