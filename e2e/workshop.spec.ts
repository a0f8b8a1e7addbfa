import { readFileSync } from 'node:fs';
import { button, signUp } from './support/entrance.ts';
import { expect, expectScene, PHONE, test } from './support/fixtures.ts';
import { expectAsleep, expectCardsUnderTwin } from './support/inside.ts';
import { Player } from './support/table.ts';
import {
  editorOf,
  entries,
  findings,
  markedLine,
  openWorkshop,
  promptOf,
  putScript,
  runLine,
  runScript,
  showPart,
} from './support/workshop.ts';

const THREE_STEPS = `export default {
  api: 1, id: 'steps', rules: 1, name: 'Three Steps',
  create(table, kit) {
    const row = table.piles('t', 3, { at: [0, 1], grab: kit.single });
    const home = table.pile('f1', {
      at: [1, 0],
      accept: ([card], pile) => card.rank === pile.size + 1 || 'One step at a time.',
    });
    return {
      deck: { suits: ['H'], ranks: [1, 2, 3] },
      deal: (deck) => table.transfer(...deck.map((card) => ({ cards: [card], to: row[card.rank - 1], faceUp: true }))),
      won: () => home.size === 3,
    };
  },
};`;
const DEALT = { t1: 'AH', t2: '2H', t3: '3H' };

/** The game with one more rule, on line 10. */
const withRule = (rule) => THREE_STEPS.replace('      deck:', `      ${rule}\n      deck:`);

test('a game is typed in, has one drop accepted and one refused, is undone, reloaded and won', async ({ page }) => {
  const refusals = [];
  page.on('console', (message) => message.type() === 'error' && refusals.push(message.text()));
  const player = await openWorkshop(page);
  await putScript(page, '');
  // Key by key, so the editor closes the brackets, and the table's own letters (n, r, y…) must not reach it.
  await page.keyboard.type(THREE_STEPS.replace(/\n */g, ' '));
  await page.keyboard.press('ControlOrMeta+Enter');
  await player.expectPiles(DEALT);

  await player.drag('t1>f1');
  await player.expectPiles({ f1: 'AH', t2: '2H', t3: '3H' });
  await player.drag('t3>f1');
  await expect(page.locator('.table-speech')).toHaveText('One step at a time.');
  await page.keyboard.press('z');
  await player.expectPiles(DEALT);

  const deal = await player.figure('deal').textContent();
  await page.reload();
  await expect(editorOf(page)).toContainText('Three Steps');
  await expect(player.figure('deal')).toHaveText(deal);
  await player.button('Redo').click();
  await expect(player.figure('moves')).toHaveText('1');
  await player.drag('t2>f1');
  await expect(player.figure('moves')).toHaveText('2');
  await player.drag('t3>f1');
  await expect(page.getByRole('heading', { name: 'You won!' })).toBeVisible();

  await player.button('Run').click();
  await player.expectPiles(DEALT);
  await expect(player.figure('deal')).toHaveText(deal);
  expect(refusals).toEqual([]);
  await player.button('Play').click();
  await expectScene(page, 'table');
  await player.expectPiles(DEALT);
  await button(page, 'More').click();
  await button(page, 'Statistics').click();
  await expect(page.getByRole('main')).toContainText('No finished games yet');
});

test('the console makes a pile, moves it and deals into it, and each line is undone after a reload', async ({
  page,
}) => {
  const player = await openWorkshop(page);
  const pile = page.locator('[data-pile="mine"]');
  const cardsFromStock = async () => {
    const [stock, mine] = [await page.locator('[data-pile="stock"]').boundingBox(), await pile.boundingBox()];
    return Math.floor((mine.x - stock.x) / stock.width);
  };

  expect(await runLine(page, "const pile = table.pile('mine', { ...kit.free })")).toBe('mine at [1, 0]: empty');
  expect(await cardsFromStock()).toBe(1);
  await runLine(page, 'pile.x = 3');
  expect(await cardsFromStock()).toBe(3);
  await runLine(page, "table.transfer({ cards: cards('AS'), to: pile, faceUp: true })");
  await expectCardsUnderTwin(page);
  expect(await runLine(page, "pile.x = 9; console.log('<b>hi</b>'); oops")).toMatch(/^<b>hi<\/b>\n.*oops is not/);
  await expect(player.figure('moves')).toHaveText('3');

  await page.reload();
  await player.expectPiles({ mine: 'AS' });
  await expect(entries(page, 'printed')).toHaveCount(1);
  for (let back = 0; back < 3; back++) await promptOf(page).press('ArrowUp');
  await expect(promptOf(page)).toHaveValue('pile.x = 3');
  await promptOf(page).fill('pile.si');
  await expect(player.button('size')).toBeVisible();
  await promptOf(page).press('Tab');
  await promptOf(page).dispatchEvent('keydown', { key: 'Enter', isComposing: true });
  await expect(promptOf(page)).toHaveValue('pile.size');
  await promptOf(page).press('Enter');
  await expect(entries(page, 'result').last()).toHaveText('1');

  await player.button('Undo').click();
  await player.expectPiles({});
  expect(await cardsFromStock()).toBe(3);
  await player.button('Undo').click();
  await expect.poll(cardsFromStock).toBe(1);
  await player.button('Undo').click();
  await expect(pile).toHaveCount(0);
  await expectAsleep(page);

  await page.getByRole('combobox', { name: 'On the table' }).selectOption('FreeCell');
  expect(await runLine(page, "play('t1>c1'); [c1.size, t1.size]")).toBe('[1, 6]');
  await runLine(page, 'const list = [1]');
  await runLine(page, 'list.push(2); oops');
  expect(await runLine(page, '[list, c1.size]')).toBe('[[1], 1]');
});

test('an error points at its line, and Check explains what play does not show', async ({ page }) => {
  const player = await openWorkshop(page);
  await runScript(page, `${'//\n'.repeat(80)}${withRule('settle( {},')}`);
  await expect(findings(page)).toContainText(/Line 9[01] /);
  await expect(markedLine(page)).toBeInViewport();

  await runScript(page, withRule('settle: () => home.top.rank,'));
  await expect(findings(page)).toContainText('Line 10 TypeError');
  await expect(markedLine(page)).toContainText('home.top.rank');

  await runScript(page, withRule('moved: () => purr(),'));
  await player.expectPiles(DEALT);
  await expect(markedLine(page)).toHaveCount(0);
  await editorOf(page).press('ControlOrMeta+Home');
  await page.keyboard.insertText('// The line has moved since it was run.\n');
  await player.drag('t1>f1');
  await expect(findings(page)).toContainText('purr is not defined');
  await expect(markedLine(page)).toContainText('purr()');

  await putScript(page, withRule('moved: () => home.size === 2 && Math.random(),'));
  await player.button('Check').click();
  const failure = findings(page).getByRole('article').filter({ hasText: 'Failed' });
  await expect(failure).toContainText(/Line 10 .*Math\.random/);
  await failure.getByRole('button', { name: 'Show me' }).click();
  await expect(page.locator('[data-pile="f1"] [data-card="AH"]')).toBeAttached();

  await putScript(page, withRule('moved: () => purr(),'));
  await player.button('Check').click();
  await failure.getByRole('button', { name: 'Show me' }).click();
  await player.expectPiles(DEALT);
  await player.drag('t1>f1');
  await expect(page.locator('.table-speech')).toContainText('purr is not defined');
  await expect(failure).toBeVisible();
});

test('a script is kept through an instant reload, exported, deleted and opened again', async ({ page }) => {
  const player = await openWorkshop(page);
  await putScript(page, THREE_STEPS);
  await page.reload();
  await expect(editorOf(page)).toContainText('Three Steps');
  await editorOf(page).press('Tab');
  await expect(player.button('Play')).toBeFocused();
  await player.button('Run').click();
  await player.expectPiles(DEALT);

  const [download] = await Promise.all([page.waitForEvent('download'), player.button('Export').click()]);
  const buffer = readFileSync(await download.path());
  expect(String(buffer)).toBe(THREE_STEPS);
  await player.button('Scripts').click();
  await player.button('Delete Three Steps').click();
  await player.button('Delete').click();
  await expect(page).toHaveURL('/workshop');
  await player.expectPiles({});

  await page.locator('[type="file"]').setInputFiles({ name: 'steps.js', mimeType: 'text/javascript', buffer });
  await player.expectPiles(DEALT);
});

test('a game in play is opened in the console, which an account leaves nothing of at logout', async ({ page }) => {
  await signUp(page);
  const player = await new Player(page).open('/play/freecell/1');
  await player.drag('t1>c1');
  await button(page, 'More').click();
  await button(page, 'Open in the console').click();
  expect(await runLine(page, 'c1.top // a secret')).toBe('6S');

  const stored = () => page.evaluate(() => JSON.stringify(localStorage));
  expect(await stored()).toContain('a secret');
  await button(page, 'Menu').click();
  await button(page, 'Parlour').click();
  await button(page, 'Log out').click();
  await expect.poll(stored).not.toContain('a secret');
});

test.describe('on a phone', () => {
  test.use(PHONE);

  test('a game from the guide is run, and the console leaves its table in sight above a keyboard', async ({ page }) => {
    const player = await openWorkshop(page);
    await showPart(page, 'Guide');
    await player.button('Open in the editor').first().tap();
    await expect(editorOf(page)).toContainText('My first game');
    await expect(page.locator('.workshop-legend h2')).toHaveText('My first game');
    await player.button('Run').tap();
    await expect(page.getByRole('heading', { name: 'My first game' })).toBeVisible();
    await expect(editorOf(page)).toBeHidden();

    await showPart(page, 'Console');
    await page.setViewportSize({ width: 390, height: 480 });
    await player.button('moves()').tap();
    await expect(entries(page, 'result')).toHaveText("['stock']");
    const [stock, panel] = [page.locator('[data-pile="stock"]'), page.getByRole('region', { name: 'Console' })];
    const { y, height } = await stock.boundingBox();
    expect(y + height).toBeLessThan((await panel.boundingBox()).y);
    await expect(promptOf(page)).toBeInViewport({ ratio: 1 });
    expect(await runLine(page, "play('stock'); waste"), 'the card that the guide shows').toBe('waste at [1, 0]: 9C');
  });
});
