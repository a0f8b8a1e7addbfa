import { expect, onTestFinished, test } from 'vitest';
import { en } from '../../text/en/index.ts';
import { speak } from '../../text/index.ts';
import { ja } from '../../text/ja/index.ts';
import { search } from './search.ts';

const GAMES = [
  { name: 'Baker’s Game', summary: 'FreeCell, in suit', family: 'Free cells' },
  { name: 'Scorpion', summary: 'Mind the sting', family: { en: 'Spiders', ja: 'スパイダー系' } },
  { name: 'FreeCell', summary: 'Pure skill', family: 'Free cells' },
  { name: "Baker's Dozen" },
  { name: { en: 'Château' } },
  { name: { en: 'Spider', ja: 'スパイダー' }, summary: { en: 'Long', ja: '長くて奥深い' }, family: 'Spiders' },
];

test.each([
  ['', [0, 1, 2, 3, 4, 5]],
  ['  ', [0, 1, 2, 3, 4, 5]],
  ['BAKERS', [0, 3]],
  ["baker's g", [0]],
  ['baker´s  dozen', [3]],
  ['dozen baker', [3]],
  ['chateau', [4]],
  ['scörpión', [1]],
  ['ｓｃｏｒ', [1]],
  ['free cell', [2, 0]],
  ['spider', [5, 1]],
  ['スパイダー', [5, 1]],
  ['すぱいだー', [5, 1]],
  ['ｽﾊﾟｲﾀﾞｰ', [5, 1]],
  ['奥深い', [5]],
  ['sting', [1]],
  ['kill', []],
  ['poker(', []],
])('"%s" finds games %j, the closest first', (query, found) => {
  expect(search(GAMES, query)).toEqual(found.map((index) => GAMES[index]));
});

test('in Japanese a game is found by either kana, by its English name, and by any part of its summary', () => {
  speak('ja', ja);
  onTestFinished(() => speak('en', en));
  const spider = { name: { en: 'Spider', ja: 'スパイダー' }, summary: { en: 'Two decks', ja: '2組のカードで遊ぶ' } };
  const games = [{ name: { en: 'Golf', ja: 'ゴルフ' } }, spider];
  for (const query of ['スパイ', 'すぱいだー', 'ｽﾊﾟｲ', 'spi', 'カード']) expect(search(games, query)).toEqual([spider]);
});
