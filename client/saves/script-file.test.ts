import { expect, it } from 'vitest';
import { MAX_SCRIPT_LENGTH } from '../../shared/solitaire/scripts/module.ts';
import { readScriptFile, scriptFileName } from './script-file.ts';

const source = "// 猫 é\n\texport default { name: '🐈' };\n";
const read = (content) => readScriptFile(new Blob([content]));
const utf16 = (text) => Buffer.from(text, 'utf16le');

it.each([
  ['UTF-8', source],
  ['UTF-8 with a byte order mark and Windows line ends', `\ufeff${source.replaceAll('\n', '\r\n')}`],
  ['UTF-16LE', utf16(`\ufeff${source}`)],
  ['UTF-16BE', utf16(`\ufeff${source}`).swap16()],
  ['UTF-16LE with no mark', utf16(source)],
  ['UTF-16BE with no mark', utf16(source).swap16()],
])('reads %s', async (_, content) => {
  expect(await read(content)).toEqual({ source });
});

it('reads the longest script, however many bytes it takes', async () => {
  expect((await read('猫'.repeat(MAX_SCRIPT_LENGTH))).source).toHaveLength(MAX_SCRIPT_LENGTH);
  expect((await read(utf16(`x${'\r\n'.repeat(MAX_SCRIPT_LENGTH - 1)}`))).source).toHaveLength(MAX_SCRIPT_LENGTH);
});

it.each([
  ['an empty file', ' \n', /empty/],
  ['a picture', Buffer.from('89504e470d0a1a0a0000000d49484452', 'hex'), /not text/],
  ['another encoding', Buffer.from('// café\n', 'latin1'), /UTF-8/],
  ['one character too many', 'x'.repeat(MAX_SCRIPT_LENGTH + 1), /100,000/],
  ['a huge file', Buffer.alloc(1_000_000), /100,000/],
])('refuses %s', async (_, content, why) => {
  expect(await read(content)).toEqual({ error: expect.stringMatching(why) });
});

it.each([
  ['Baker’s Dozen II', 'bakers-dozen-ii.js'],
  ['../猫 <b>', '猫-b.js'],
  ['!!!', 'game.js'],
])('names the file of “%s”', (name, file) => {
  expect(scriptFileName({ game: { info: { name } } })).toBe(file);
});
