import { readdirSync } from 'node:fs';
import { join } from 'node:path';
import type { Page } from '@playwright/test';
import { WIN } from '../shared/saves/testing/samples.ts';
import { holdSocketReply } from './support/delays.ts';
import { button, PASSWORD } from './support/entrance.ts';
import { expect, expectScene, test } from './support/fixtures.ts';
import { nazonazo } from './support/riddler.ts';
import { leaveFinished } from './support/saves.ts';
import { Player } from './support/table.ts';

test.use({ contextOptions: { reducedMotion: 'reduce' }, actionTimeout: 20_000 });

/** Names, keys, addresses and room codes, which Japanese writes in Latin letters too. */
const LATIN =
  /Neko (Parlour|Riddler)|Parlour Riddles|Language|JavaScript|Kahoot|Quizlet|Anki|Moodle|Enter|Shift|Ctrl|Tab|Esc|help|\b[A-Z]+\b|[\w.-]+:\d+\S*|npm start[\w -]*/g;

/** Every English word that is shown or read out, apart from code and what is marked as English. */
async function strayEnglish(page: Page) {
  const words = await page.evaluate(() =>
    [...document.querySelectorAll('title, #ui *')]
      .filter((element) => !element.closest('code, pre, [lang|=en]:not(html)'))
      .flatMap((element) => [
        ...['aria-label', 'aria-valuetext', 'title', 'placeholder'].map((name) => element.getAttribute(name) ?? ''),
        ...[...element.childNodes].map((node) => (node instanceof Text ? node.data : '')),
      ]),
  );
  return words.filter((each) => /[a-z]{3}/i.test(each.replace(LATIN, '')));
}

const press = async (page: Page, ...names: string[]) => {
  for (const name of names) await button(page, name).last().click();
};

test.describe('a Japanese browser', () => {
  test.use({ locale: 'ja-JP' });

  test('meets no English in any scene', async ({ page }) => {
    const seen = new Set<string>();
    async function look(scene: string, words: string) {
      await expectScene(page, scene);
      await expect(page.locator('#ui')).toContainText(words);
      expect.soft(await strayEnglish(page), `${scene}, at ${words}`).toEqual([]);
      seen.add(scene);
    }

    const { held } = await holdSocketReply(page, 'account:create');
    await leaveFinished(page, [{ record: WIN, won: true, score: null }]);
    await page.goto('/');
    await press(page, 'ログイン');
    await look('title', '名前を入力してください');
    await expect(page.locator('html')).toHaveAttribute('lang', 'ja');
    await page.getByLabel('名前').fill(`はな${Date.now()}`);
    await page.getByLabel('パスワード', { exact: true }).fill(PASSWORD);
    await press(page, '新規登録');
    const { release } = await held;
    await look('connect', 'アカウントを作っています');
    release();
    await press(page, '引き継ぐ');
    await look('menu', 'クロンダイク');
    const isLoaded = () =>
      [...document.fonts].some(({ family, status }) => /Japanese|Interface/.test(family) && status === 'loaded');
    await page.waitForFunction(isLoaded);

    await press(page, 'ルームを作る');
    await page.getByRole('radio', { name: 'なし' }).check();
    await expect(page.getByRole('combobox', { name: '問題集' }).locator(':checked')).toHaveText(nazonazo.title);
    await look('lobby', 'ねこが1匹います');
    const room = page.url();
    await press(page, 'なぞなぞ開始');
    const [{ ask, riddles }] = nazonazo.levels;
    for (let number = 1; number <= ask; number++) {
      await look('riddle', `第${number}問`);
      const question = await page.locator('#riddle-question').textContent();
      await page.getByLabel('あなたの答え').fill(riddles.find((each) => each.question === question).answers[0]);
      await press(page, '答える');
      await look('riddle', '正解は');
      await press(page, '次へ');
    }
    await look('promotion', '昇級！');
    await press(page, 'レベル2へ');
    await page.goto(`${room}/screen`);
    await look('screen', '第1問');
    await page.goto(room);
    await press(page, 'ホスト', 'ゲームを終了', 'ゲームを終了', '解答を見る');
    await look('results', 'ゲームのレポート');

    await page.goto('/riddles');
    await look('history', '最高ランク');
    await page.goto('/packs');
    await press(page, '問題を取り込む');
    await page.getByLabel('または問題を貼り付け').fill('問題,答え\n日本一高い山は？,富士山\n答えのない問いは？,');
    await press(page, 'プレビュー');
    await look('packs', '正解がありません');
    await press(page, '問題集を保存', '編集');
    await look('editor', '合格ライン');
    await page.goto('/daily');
    await look('daily', '未挑戦');
    await page.goto('/stats/freecell');
    await look('stats', '最少手数');
    await press(page, 'リプレイ');
    await look('watch', '倍速');
    await page.goto('/workshop');
    await look('workshop', 'コンソール');

    const table = await new Player(page).open('/play/klondike/7');
    await table.tap('stock');
    await look('table', 'が出ました');
    await press(page, 'ヒント');
    await page.locator('[data-remark="aside"]').waitFor();
    await look('table', 'ヒント');
    await press(page, 'その他', 'ルール');
    await look('table', 'クロンダイクの遊び方');
    const scenes = readdirSync(join(import.meta.dirname, '../client/scenes')).filter((name) => !name.includes('.'));
    expect([...seen].sort()).toEqual(scenes.sort());
  });

  test('stays in English, and says why, if the catalogue cannot be fetched', async ({ page }) => {
    await page.route('**/assets/ja-*.js', (route) => route.abort());
    await page.goto('/');
    await press(page, 'Settings');
    await expect(page.getByRole('dialog')).toContainText('日本語を読み込めませんでした');
    await expect(page.locator('html')).toHaveAttribute('lang', 'en');
  });
});

test('Japanese is fetched only when chosen, and then every tab changes with nothing lost', async ({
  page,
  context,
}) => {
  const fetched: string[] = [];
  page.on('request', (request) => fetched.push(request.url()));
  const japanese = () => fetched.filter((url) => /\/ja-|kiwi-maru-\d/.test(url));
  const table = await new Player(page).open('/play/klondike/7');
  await table.tap('stock');
  await expect(table.figure('moves')).toHaveText('1');
  const piles = await table.piles();
  const other = await context.newPage();
  await other.goto('/');
  await other.getByLabel('Name').fill('Half typ');
  expect(japanese()).toEqual([]);

  await press(page, 'More', 'Settings');
  await page.getByRole('radio', { name: '日本語' }).check();
  await press(page, '閉じる');
  await expect(page).toHaveTitle('クロンダイク · Neko Parlour');
  await expect(other.getByLabel('名前')).toHaveValue('Half typ');
  expect(japanese()).not.toEqual([]);
  expect(await table.piles()).toEqual(piles);
  await press(page, '元に戻す');
  await expect(table.figure('moves')).toHaveText('0');

  await press(other, 'English');
  await expect(page).toHaveTitle('Klondike · Neko Parlour');
  await expect(page.locator('html')).toHaveAttribute('lang', 'en');
});
