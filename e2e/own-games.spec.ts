import type { Page } from '@playwright/test';
import { gameIdOf } from '../shared/saves/script.ts';
import { ACES, idOf, scriptOf } from '../shared/saves/testing/samples.ts';
import { everythingStored, test } from './support/browsers.ts';
import { button, expectSignedIn, expectSignedOut, freshName, submitLogin } from './support/entrance.ts';
import { expect } from './support/fixtures.ts';
import { expectFigures, leaveInStorage, storedMoves, sync } from './support/saves.ts';
import { Player } from './support/table.ts';

const NAME = 'Aces <b>Home</b>';
const GAME = gameIdOf(idOf(1));

const leaveScript = (page: Page, source = ACES) =>
  leaveInStorage(page, {
    [`script:guest:${idOf(1)}`]: { format: 1, slot: scriptOf(1, { [idOf(1)]: 1 }, source), synced: false },
  });

async function sendHome(player: Player, ...columns: number[]) {
  for (const column of columns) {
    await player.drag(`t${column}>f1`);
    await expect(player.figure('moves')).toHaveText(String(column));
  }
}

test('a script is played from the menu, resumes, and says why a save no longer fits it', async ({ page }) => {
  await leaveScript(page);
  const player = await new Player(page).open(`/play/${GAME}/3`);
  await expect(page).toHaveTitle(`${NAME} · Neko Parlour`);
  await sendHome(player, 1, 2);
  await player.tap('stock');
  await expect(page.getByRole('alert').filter({ hasText: 'line 11' })).toContainText('missing is not defined');

  await player.button('Menu').click();
  await page.getByRole('radio', { name: 'Mine 1' }).click();
  await page.getByRole('link', { name: NAME, exact: true }).click();
  await expect(player.figure('moves')).toHaveText('2');
  await page.reload();
  await expect(player.figure('score')).toHaveText('10');

  const afterEdit = async (from: string, to: string) => {
    await leaveScript(page, ACES.replace(from, to));
    await page.goto(`/play/${GAME}`);
  };
  await afterEdit('accept: () => true', "accept: () => home.empty || 'One is enough.'");
  await expect(page.getByRole('alert')).toHaveText('Move 2, t2>f1, is illegal: One is enough.');
  await afterEdit('+= 5', '+= 7');
  await expect(player.figure('score')).toHaveText('14');
  await afterEdit('aces.map', 'aces.reverse().map');
  await expect(page.getByRole('alert')).toContainText('lead to another position');
  expect(await storedMoves(page)).toEqual([2]);
  await player.button('New deal').click();
  await expect(player.figure('moves')).toHaveText('0');
  await expect.poll(() => storedMoves(page)).toEqual([]);
});

test('a script follows its author’s account to another device, with its save and results', async ({ page, friend }) => {
  await leaveScript(page);
  await sendHome(await new Player(page).open(`/play/${GAME}/3`), 1, 2);
  const name = freshName();
  await page.goto('/');
  await submitLogin(page, name, { by: 'Create account' });
  await button(page, 'Bring them along').click();
  await expectSignedIn(page, name);
  await button(page, 'Log out').click();
  await expectSignedOut(page);
  await expect.poll(() => everythingStored(page)).not.toContain('Four moves');
  await page.goto(`/play/${GAME}`);
  await expect(page.getByRole('alert')).toContainText('a script which you do not have');

  await friend.goto('/');
  await submitLogin(friend, name);
  await expectSignedIn(friend, name);
  await expect(friend.getByRole('link', { name: 'Continue game' })).toBeVisible();
  const player = await new Player(friend).open(`/play/${GAME}`);
  await sendHome(player, 3, 4);
  await sync(friend, `/stats/${GAME}`);
  await expectFigures(friend, { played: '1', won: '1', bestScore: '20' });
  await button(friend, 'Watch').click();
  await friend.getByRole('slider').fill('3');
  await button(friend, 'Next move').click();
  await expect(friend.locator('[data-pile="f1"] [data-card]')).toHaveCount(4);
});
