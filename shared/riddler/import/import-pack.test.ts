import { describe, expect, test } from 'vitest';
import { importPack } from './import-pack.ts';
import { IMPORT_LIMITS } from './limits.ts';
import { imported, refusalOf, utf8 } from './testing/imported.ts';

const numbered = (count) => Array.from({ length: count }, (_, n) => `Question ${n}?\tx`).join('\n');
const levelsOf = (text) => imported(text).pack.levels.map(({ name, riddles }) => `${name}: ${riddles.length}`);

describe('encodings', () => {
  const TEXT = 'question;answer\r\nKäse’s price?;5 €\r\n';
  const utf16 = (text) => Buffer.from(text, 'utf16le');

  test.each([
    ['UTF-8', utf8(TEXT)],
    ['UTF-8 with a mark', utf8(`\ufeff${TEXT}`)],
    ['UTF-16LE', utf16(`\ufeff${TEXT}`)],
    ['UTF-16BE', utf16(`\ufeff${TEXT}`).swap16()],
    ['UTF-16 with no mark', utf16(TEXT)],
    ['Windows-1252', Buffer.from('question;answer\r\nK\xe4se\x92s price?;5 \x80\r\n', 'latin1')],
  ])('semicolons and umlauts from Excel, in %s', (_, bytes) => {
    expect(imported(bytes).pairs).toEqual([['Käse’s price?', '5 €']]);
  });

  test('Shift-JIS is recognised, and the guess is noted', () => {
    expect(imported(Buffer.from('96e291e82c939a82a60d0a944c2c82cb82b1', 'hex'))).toMatchObject({
      pack: { lang: 'ja' },
      pairs: [['猫', 'ねこ']],
      notes: [{ code: 'guessedEncoding', encoding: 'Shift-JIS' }],
    });
  });

  test('a bad byte in UTF-8 costs one row', () => {
    const bytes = Buffer.concat([utf8('Café?\tthé\nBad'), Buffer.of(0xff), utf8('?\tx')]);
    expect(imported(bytes)).toMatchObject({ pairs: [['Café?', 'thé']], skips: ['2 brokenCharacters'] });
  });

  test('a stray NUL does not make a file UTF-16', () => {
    expect(imported(utf8('Keys?\0\ta piano')).pairs).toEqual([['Keys?', 'a piano']]);
  });

  test('Russian in Windows-1251 is refused, not garbled', () => {
    expect(refusalOf(Buffer.from('caf2ee3f2ceaeef20ac3e4e53f2ce4eeec', 'hex'))).toEqual({ code: 'unknownEncoding' });
  });
});

describe('levels', () => {
  test('a file with none is split in its own order', () => {
    expect(levelsOf(numbered(9))).toEqual(['Kitten: 9']);
    expect(levelsOf(numbered(11))).toEqual(['Kitten: 6', 'Alley Cat: 5']);
    expect(levelsOf(numbered(100))).toHaveLength(5);
    expect(
      imported(numbered(100))
        .pairs.map((pair) => pair.join('\t'))
        .join('\n'),
    ).toBe(numbered(100));
  });

  test.each([
    ['10 2 2.0', ['Level 2: 2', 'Level 10: 1']],
    ['hard Easy medium easy', ['Easy: 2', 'Medium: 1', 'Hard: 1']],
    ['Rivers Cats Rivers', ['Rivers: 2', 'Cats: 1']],
  ])('a column of %s sets them', (column, levels) => {
    expect(
      levelsOf(
        `level,question,answer\n${column
          .split(' ')
          .map((level) => `${level},A?,a`)
          .join('\n')}`,
      ),
    ).toEqual(levels);
  });

  test('a blank level is the one above, with a note', () => {
    const text = 'level,question,answer\n1,A?,a\n2,B?,b\n,C?,c';
    expect(levelsOf(text)).toEqual(['Level 1: 1', 'Level 2: 2']);
    expect(imported(text).notes).toEqual([{ code: 'levelFromNeighbour', lines: [4] }]);
  });
});

test.each([
  ['What is 猫?\tcat\nWhat has keys?\ta piano\nWho is Zoë?\tme', 'en'],
  ['食べられないパンは？\tフライパン', 'ja'],
  ['Was ist die Hauptstadt von Peru?\tLima', 'de'],
  ['die\tdice', 'en'],
])('the language of %j is %s', (text, lang) => expect(imported(text).pack.lang).toBe(lang));

test("the file's name gives the title, and never the format", () => {
  const { format, pack } = imported('A?\ta', { fileName: 'C:\\Quizzes\\Year_4.json' });
  expect([format, pack.title]).toEqual(['pairs', 'Year 4']);
});

test('a Markdown fence around pasted text is ignored, and still counts as a line', () => {
  expect(imported('```json\n[{"question":"A?","answer":"a"},\n{}]\n```\n').skips).toEqual(['3 noQuestion']);
});

test('10,000 questions are read, and one more is refused', () => {
  expect(imported(numbered(10_000)).riddles).toHaveLength(10_000);
  expect(refusalOf(numbered(10_001))).toEqual({ code: 'tooManyQuestions', max: 10_000 });
});

test.each([
  ['tooBig', new Uint8Array(IMPORT_LIMITS.bytes + 1)],
  ['tooManyRows', `question,answer\n${'x\n'.repeat(IMPORT_LIMITS.rows)}`],
  ['tooManyRows', `[${'{},'.repeat(IMPORT_LIMITS.rows)}{}]`],
  ['tooManyColumns', `question,answer\n${'x,'.repeat(300)}`],
  ['tooManyLevels', `question,answer,level\n${Array.from({ length: 51 }, (_, n) => `A?,a,${n}\n`).join('')}`],
  ['empty', utf8('\ufeff \n')],
  ['unknownFormat', 'Dear diary\nNothing happened today'],
  ['notText', Buffer.from('89504e470d0a1a0a0000000d49484452000000010000000108', 'hex')],
  ['oldWorkbook', Buffer.from('d0cf11e0a1b11ae1', 'hex')],
])('refuses with %s', (code, input) => expect(refusalOf(input).code).toBe(code));

test('a skipped row that is quoted in part shows where it was cut', () => {
  const { skipped } = importPack(`question,answer\nKeys?,piano\n${'a'.repeat(61)},`);
  expect(skipped).toMatchObject([{ excerpt: `${'a'.repeat(60)}…` }]);
});

test('when every row is bad, the refusal still says why', () => {
  expect(importPack('question,answer\nKeys?,')).toEqual({
    ok: false,
    refusal: { code: 'noQuestions' },
    skipped: [{ line: 2, excerpt: 'Keys?', reason: { code: 'noAnswer' } }],
  });
});
