import { expect, it } from 'vitest';
import { WIN } from '../../shared/saves/testing/samples.ts';
import { MAX_FILE_BYTES, readRecordFile } from './record-file.ts';

const read = (content) => readRecordFile(new Blob([typeof content === 'string' ? content : JSON.stringify(content)]));

it('opens a record whole, after a byte order mark too', async () => {
  const record = { ...WIN, elapsedMs: 8200, helped: true };
  expect(await read(`\uFEFF${JSON.stringify(record)}\r\n`)).toEqual({ is: 'record', record });
});

it('fills in the options that a record leaves out', async () => {
  expect((await read({ game: 'klondike', deal: 5 })).record.options).toEqual({ draw: 1, scoring: 'standard' });
});

it.each([
  ['an empty file', '', { is: 'unreadable' }],
  ['one cut short', JSON.stringify(WIN).slice(0, 90), { is: 'unreadable' }],
  ['other JSON', [1, 2], { is: 'unreadable' }],
  ['null', 'null', { is: 'unreadable' }],
  ['a newer format', { format: 2, anything: 'else' }, { is: 'newer' }],
  ['newer rules', { ...WIN, rules: 99 }, { is: 'newer' }],
  ['an unknown game', { game: 'snap', deal: 1 }, { is: 'unknown-game', game: 'snap' }],
  [
    'an illegal move',
    { ...WIN, moves: ['c1>f1'] },
    { is: 'damaged', detail: expect.stringContaining('Move 1, c1>f1') },
  ],
  ['a huge file', ' '.repeat(MAX_FILE_BYTES + 1), { is: 'huge' }],
])('says what is wrong with %s', async (_, content, fault) => {
  expect(await read(content)).toEqual(fault);
});
