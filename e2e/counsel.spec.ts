import { gameIdOf } from '../shared/saves/script.ts';
import { ACES, after, idOf, scriptOf } from '../shared/saves/testing/samples.ts';
import { withRest } from '../shared/solitaire/testing/rest.ts';
import { askHint, dealLabel, followHints, offer, remark } from './support/counsel.ts';
import { expect, PHONE, test } from './support/fixtures.ts';
import {
  almostWin,
  askForDeal,
  dealAnother,
  drawUpTo,
  expectFigures,
  leaveInStorage,
  makeWinningMove,
  resume,
} from './support/saves.ts';
import { Player } from './support/table.ts';
import { openWorkshop, runLine, runScript, showPart } from './support/workshop.ts';

const upTo = (rank: number, suit: string) =>
  [...'A23456789TJQK'.slice(0, rank)].map((letter) => letter + suit).join(' ');

/** Only the 3 of hearts can ever move. */
const LOST = withRest({ t1: 'TC', t2: 'TS', t3: '4C', t4: '4S', t5: '6C', t6: '6S', t7: '8C', stock: '3h qd' }, 't7');

/** Golf, which is won by taking 6, 7, 8, 9, 8, and lost by taking the 8 of hearts first. */
const FORK = withRest({ t1: '7H 6H', t2: '8H', t3: '9S 8S', waste: '5C' }, 'waste', { faceUp: true });

test('hints, followed by pointer with auto-play on, win the game, and the win is marked', async ({ page }) => {
  const piles = {
    ...{ f1: upTo(9, 'C'), f2: upTo(9, 'D'), f3: upTo(9, 'H'), f4: upTo(9, 'S') },
    ...{ t1: 'TC JD QS KH', t2: 'TD JC QH KS', t3: 'TH JS QD KC', t4: 'TS JH QC KD' },
  };
  const player = await resume(page, { game: 'freecell', piles }, { autoPlay: true });
  await page.keyboard.press('w');
  await expect(remark(page)).toContainText('Yes, this game can still be won.');
  await player.button('Hint').click();
  await expect(page.getByRole('status')).toContainText(/the King of \w+ [io]n an? [a-z ]+[.?].* Pile \d to \w+ \d\.$/);
  await page.keyboard.press('Escape');
  await expect(remark(page)).toBeHidden();

  const said = await followHints(player);
  for (const words of said) expect(words).toMatch(/^Try .* It leads to a win\.$/);
  await expect(page.getByRole('alert')).toContainText(`You won!${said.length} moves`);
  await expect(page.getByRole('alert')).toContainText('With help from the cat');
  await page.goto('/stats/freecell');
  await expectFigures(page, { won: '1', bestTime: '–' });
  await expect(page.locator('[data-figure="won"]')).toContainText('1 with help');
});

test('a reload does not wash off the mark of help', async ({ page }) => {
  const player = await almostWin(page);
  await askHint(player);
  await page.reload();
  await makeWinningMove(player);
  await expect(page.getByRole('alert')).toContainText('With help from the cat');
});

test('the mark of help stays with its deal, through a restart and other deals', async ({ page }) => {
  const marks = () =>
    page.evaluate(() =>
      Object.entries(localStorage).flatMap(([key, value]) =>
        key.startsWith('neko:save:') ? [JSON.parse(value).slot.record.helped] : [],
      ),
    );
  const player = await new Player(page).open('/play/klondike/7');
  await askHint(player);
  await dealAnother(player);
  await player.open('/play/klondike/7');
  await dealAnother(player, 'Restart this deal');
  await drawUpTo(player, 1);
  expect(await marks()).toEqual([true]);
  await dealAnother(player);
  await drawUpTo(player, 1);
  expect(await marks()).toEqual([false]);
  await player.open('/play/klondike/7');
  await drawUpTo(player, 1);
  expect((await marks()).sort()).toEqual([false, true]);
});

test('in a lost deal, hints promise nothing and come to an end, even with no worker', async ({ page, context }) => {
  await context.route('**/solver-worker*', (route) => route.abort());
  const player = await resume(page, { game: 'klondike', piles: LOST });
  const said = await followHints(player);
  expect(said.pop()).toBe('I can see nothing useful left.');
  expect(said).toContainEqual(expect.stringMatching(/^Perhaps the 3 of hearts on the 4 of (clubs|spades)\?/));
  for (const words of said) expect(words).toMatch(/^The only move is|only a guess\.$/);
  await page.keyboard.press('w');
  await expect(remark(page)).toContainText('I could not tell');
  await expect(offer(page, 'Think longer')).toBeVisible();
  await offer(page, 'Close').click();
  await expect(page.locator('.dead-end')).toContainText('No moves left');
});

test('a lost game goes back to the move that lost, by undos that can be redone', async ({ page }) => {
  const player = await resume(page, { game: 'golf', piles: FORK, moves: ['t1>waste', 't1>waste', 't2>waste'] });
  await page.keyboard.press('w');
  await expect(remark(page)).toContainText('No, there is no way to win from here.');
  await offer(page, 'Back to the last winnable position').click();
  await expect(remark(page)).toContainText(
    'I took back 1 move. You can win from here. The move that lost was the 8 of hearts',
  );
  await expect(player.figure('moves')).toHaveText('2');

  await player.button('Redo').click();
  await expect(remark(page)).toBeHidden();
  await page.locator('.dead-end').getByRole('button', { name: 'Back to the last winnable position' }).click();
  await expect(player.figure('moves')).toHaveText('2');
  await followHints(player, { tapping: true });
  await expect(page.getByRole('alert')).toContainText('You won!');
});

test('a deal that never could be won is said to be so, and is not called winnable', async ({ page }) => {
  await resume(page, { game: 'klondike', deal: 5, piles: LOST, moves: ['stock'] });
  await page.keyboard.press('s');
  await offer(page, 'Back to the last winnable position').click();
  await expect(remark(page)).toContainText('This deal could never be won.');
  await expect(dealLabel(page)).toHaveText('Deal');
});

test('a deal left to chance is winnable, also after a reload, and Show me stops at any input', async ({ page }) => {
  await page.clock.install();
  const player = await new Player(page).open('/play/golf');
  await expect(dealLabel(page)).toHaveText('Winnable');
  const first = await player.figure('deal').textContent();
  await dealAnother(player);
  await expect(player.figure('deal')).not.toHaveText(first);
  await expect(dealLabel(page)).toHaveText('Winnable');
  await page.reload();
  await expect(dealLabel(page)).toHaveText('Winnable');

  for (const interrupt of [() => offer(page, 'Stop').click(), () => page.keyboard.press('x')]) {
    const before = await player.figure('moves').textContent();
    await player.button('More').click();
    await player.button('Show me').click();
    await expect(player.figure('moves')).not.toHaveText(before);
    await interrupt();
    await expect(remark(page)).toBeHidden();
    const stoppedAt = await player.figure('moves').textContent();
    await page.clock.fastForward(5000);
    expect(await player.figure('moves').textContent()).toBe(stoppedAt);
  }
});

test('with Winnable deals only turned off, or a number given, the deal is not chosen by the solver', async ({
  page,
}) => {
  // Chance now always says 11982, which is lost.
  await page.addInitScript(() => {
    Math.random = () => 0.0119815;
  });
  const player = await new Player(page).open('/play/freecell/11982');
  await expect(player.figure('deal')).toHaveText('11982');
  await dealAnother(player);
  await expect(dealLabel(page)).toHaveText('Winnable');
  await expect(player.figure('deal')).not.toHaveText('11982');
  await player.button('New').click();
  await page.getByRole('checkbox', { name: 'Winnable deals only' }).uncheck();
  await player.button('Deal').click();
  await expect(player.figure('deal')).toHaveText('11982');
  await expect(dealLabel(page)).toHaveText('Deal');
});

test('the wait for a winnable deal can be called off, and ends in an ordinary deal', async ({ page, context }) => {
  await context.route('**/solver-worker*', () => {});
  await page.clock.install({ time: 0 });
  await page.clock.pauseAt(1000);
  const player = await new Player(page).open('/play/golf/7');
  await askForDeal(player);
  await offer(page, 'Cancel').click();
  await expect(remark(page)).toBeHidden();
  await expect(player.figure('deal')).toHaveText('7');

  await askForDeal(player);
  await expect(remark(page)).toContainText('Looking for a winnable deal');
  await page.clock.runFor(16_000);
  await expect(remark(page)).toContainText('this is an ordinary one');
  await expect(player.figure('deal')).not.toHaveText('7');
  await expect(dealLabel(page)).toHaveText('Deal');
});

test('a script is solved in the Workshop, console lines included, and guessed at if it throws', async ({ page }) => {
  const player = await openWorkshop(page);
  await runScript(page, ACES.replace('missing()', '{}'));
  await runLine(page, 'table.transfer({ cards: [t1.top, t2.top], to: f1 })');
  await page.locator('.workshop-legend').click({ force: true });
  await player.button('Hint').click();
  await offer(page, 'More help').click();
  await offer(page, 'Show me').click();
  await expect(page.getByRole('alert')).toContainText('You won!3 moves');

  await leaveInStorage(page, {
    [`script:guest:${idOf(1)}`]: { format: 1, slot: scriptOf(1, { [idOf(1)]: 1 }, ACES), synced: false },
  });
  await player.open(`/play/${gameIdOf(idOf(1))}/3`);
  expect(await followHints(player)).toHaveLength(4);
  await expect(page.getByRole('alert')).toContainText('You won!');
});

test.describe('on the smallest phone', () => {
  test.use({ ...PHONE, viewport: { width: 320, height: 568 } });

  async function expectNoCardHidden(page) {
    await remark(page).evaluate((bubble) => Promise.all(bubble.getAnimations().map(({ finished }) => finished)));
    const bubble = await remark(page).boundingBox();
    for (const card of await page
      .locator('[data-card]')
      .evaluateAll((all) => all.map((card) => card.getBoundingClientRect().toJSON())))
      expect(card.top >= bubble.y + bubble.height || card.bottom <= bubble.y).toBe(true);
  }

  test('a hint makes way for cards that only just reach it', async ({ page }) => {
    await askHint(await new Player(page).open('/play/freecell/836686'));
    await expectNoCardHidden(page);
  });

  test('a tap that puts a remark away does not press the Workshop’s tab beneath it', async ({ page }) => {
    const player = await openWorkshop(page);
    await showPart(page, 'Console');
    await page.getByLabel('On the table').selectOption({ label: 'FreeCell' });
    await expect(player.button('Hint')).toBeEnabled();
    await player.button('Hint').tap();
    await page.locator('[data-remark="aside"] p').tap();
    await expect(remark(page)).toBeHidden();
    await player.button('Hint').tap();
    for (const name of ['More help', 'Show me', 'Stop']) await offer(page, name).tap();
    await expect(remark(page)).toBeHidden();
    await expect(player.button('Console')).toHaveAttribute('aria-pressed', 'true');
  });

  test('a hint is in sight, hides no card, and is made by a tap', async ({ page }) => {
    const player = await resume(page, after(5));
    await expect(player.button('Hint')).toBeInViewport({ ratio: 1 });
    const { move } = await askHint(player);
    await expect(remark(page)).toBeInViewport({ ratio: 1 });
    await expectNoCardHidden(page);
    const [from, , count = 1] = move.split(/[>*]/);
    const { x, y } = await player.pointAt(from, Number(count));
    await page.touchscreen.tap(x, y);
    await expect(player.figure('moves')).toHaveText('6');
    await expect(remark(page)).toBeHidden();
    expect(await page.evaluate(() => JSON.stringify(localStorage))).toContain(`\\"${move}\\"],`);
  });
});
