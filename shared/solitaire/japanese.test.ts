import { expect, test } from 'vitest';
import { randomStream } from '../random.ts';
import { inLanguage } from '../text.ts';
import { games, replayRecord } from './catalogue.ts';
import { Game } from './engine/game.ts';
import { objectToMove } from './engine/legality.ts';
import { snapshotOf } from './engine/snapshot.ts';
import { faultOf } from './scripts/fault.ts';
import { ScriptHost } from './scripts/host.ts';
import { loadScript } from './scripts/load.ts';
import { optionSets } from './testing/play.ts';
import { script } from './testing/script.ts';

const examples = Object.values(
  import.meta.glob(['./examples/*.js', '!**/template.js'], { eager: true, import: 'default' }),
);

const isJapanese = (words) => /[ぁ-ヿ一-鿿]/.test(words) && !/undefined|object Object|[a-z]{3} [a-z]{3}/.test(words);
const notJapanese = (texts) =>
  [...new Set(texts.map((text) => inLanguage(text, 'ja')))].filter((it) => !isJapanese(it));

/** Plays at random, and at each turn tries 40 moves whether or not they are legal. */
function wordsMet(module, options) {
  const game = new Game(module, { deal: 11, options });
  const random = randomStream(11);
  const pick = (items) => items[Math.floor(random() * items.length)];
  const [reasons, labels] = [new Set(), []];
  for (let turn = 0; turn < 60; turn++) {
    const { piles } = snapshotOf(game.table);
    // A badge that is only numbers or a rank is the same in every language.
    const worded = (badge) => (/^(\d+(\s↻\d+)?|[AJQK])$/.test(inLanguage(badge ?? '0')) ? null : badge);
    labels.push(...piles.flatMap(({ name, tap, badge }) => [name, tap, worded(badge)]).filter(Boolean));
    for (let attempt = 0; attempt < 40; attempt++) {
      const [from, to] = [pick(piles).id, pick(piles).id];
      const move = attempt < 4 ? { kind: 'tap', pile: from } : { kind: 'drop', from, to, count: pick([1, 1, 1, 2, 3]) };
      reasons.add(objectToMove(game.table, move));
    }
    const move = pick(game.legalMoves());
    if (move) game.play(move);
  }
  return { reasons: [...reasons].filter(Boolean), labels };
}

test.each([...games, ...examples])('$id says everything in Japanese', (module) => {
  const { name, summary, family, help, options = {}, labels } = module;
  const keys = Object.entries(options).flatMap(([key, values]) => [key, ...values.map((value) => `${key}=${value}`)]);
  expect(notJapanese([name, summary, family ?? name, ...help, ...keys.map((key) => labels[key] ?? key)])).toEqual([]);
  for (const chosen of optionSets(module)) {
    const met = wordsMet(module, chosen);
    expect(met.reasons.length).toBeGreaterThan(3);
    expect(notJapanese([...met.reasons, ...met.labels])).toEqual([]);
  }
});

test('a family has one name in each language, and so has a game', () => {
  const distinct = (field) => ['en', 'ja'].map((language) => new Set(games.map((it) => it[field][language])).size);
  const families = new Set(games.map(({ family }) => JSON.stringify(family))).size;
  expect([distinct('family'), distinct('name')]).toEqual([
    [families, families],
    [games.length, games.length],
  ]);
});

function complaint(act) {
  try {
    return act();
  } catch (error) {
    return faultOf(error, 'ja').message;
  }
}

test.each([
  [{ deal: 1, moves: ['t6>c1', 't6>c1'] }, '2手目の t6>c1 はルール違反です。フリーセルに置けるのは1枚だけです。'],
  [{ deal: 0 }, '"deal" が正しくありません。1以上にしてください。'],
  [{ piles: { t9: 'AS' } }, 'このゲームに "t9" という山はありません。'],
])('the record %j is refused in Japanese', (record, words) => {
  expect(complaint(() => replayRecord({ game: 'freecell', ...record }))).toBe(words);
});

test.each([
  [{ info: 'difficulty: 4,' }, '`difficulty` を確認してください。使える値は 1、2、3 です。'],
  [{ info: "options: { 'a b': [1] }," }, '`options.a b` を確認してください。この値は使えません。'],
  [{ setUp: "table.pile('a', { room: 0 });" }, '山「a」の `room` は、1以上の整数にしてください。'],
  [{ setUp: 'kit.Single;' }, 'kit に `Single` はありません。`single` の間違いではありませんか？'],
  [{ setUp: "throw new RangeError('My own words.');" }, 'RangeError: My own words.'],
])('a script with %j is told of its fault', (parts, words) => {
  expect(complaint(() => new Game(loadScript(script(parts)), { deal: 1 }))).toBe(words);
});

test('the console and Check answer in the language of the moment, and quote an English reason as it is', async () => {
  let language = 'ja';
  const host = new ScriptHost({ working() {}, elapsedMs: () => 0, language: () => language });
  host.load(script({ accept: "'Not here.'" }), 'trial');
  await host.open({ game: 'trial', rules: 1, deal: 1, moves: ['stock'], redo: [] });
  expect(host.run('help').result).toMatch(/^各行は JavaScript です。/);
  expect(host.run("play('waste>f1')").fault.message).toBe('waste>f1 はできません。Not here.');

  const { checks } = host.check(script({ setUp: 'let drawn = 0;', drawn: 'drawn++;', when: 'drawn < 3' }));
  expect(notJapanese(checks.map(({ title }) => title))).toEqual([]);
  expect(checks.find(({ id }) => id === 'state').explanation).toMatch(
    /^元に戻すと、stock の手ができなくなっています。変化する値/,
  );

  language = 'en';
  expect(host.run("play('waste>f1')").fault.message).toBe('waste>f1 is not allowed. Not here.');
});
