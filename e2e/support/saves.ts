import type { Page } from '@playwright/test';
import { resultOf } from '../../shared/saves/result.ts';
import { after, idOf, saveOf, WIN } from '../../shared/saves/testing/samples.ts';
import { expect } from './fixtures.ts';
import { Player } from './table.ts';

/** Puts values in the browser's storage, where an earlier visit would have left them. */
export async function leaveInStorage(page: Page, values: Record<string, object>) {
  await page.goto('/healthz');
  await page.evaluate((values) => {
    for (const [key, value] of Object.entries(values)) localStorage.setItem(`neko:${key}`, JSON.stringify(value));
  }, values);
}

/** Leaves a guest's endings as a tab does that dies straight after them. */
export function leaveFinished(page: Page, games) {
  const endings = games.map(({ record, ...outcome }, index) => {
    const result = resultOf({ id: idOf(100 + index), finishedAt: index, record }, outcome);
    return [`finished:guest:${result.id}:${index}`, { format: 1, result, record }];
  });
  return leaveInStorage(page, Object.fromEntries(endings));
}

/** Sits down at a record's position, as a guest who had left that game unfinished. */
export async function resume(page: Page, record, how = {}) {
  const slot = saveOf(1, { [idOf(1)]: 1 }, record);
  await leaveInStorage(page, { [`save:guest:${slot.id}`]: { format: 1, slot, synced: false } });
  return new Player(page).open(`/play/${record.game}`, how);
}

/** Resumes a guest's game that is one move from a win. */
export const almostWin = (page: Page) => resume(page, { ...after(-1), elapsedMs: 125_000 });

export async function makeWinningMove(player: Player) {
  await player.tap(WIN.moves.at(-1).split('>')[0]);
  await expect(player.page.getByRole('heading', { name: 'You won!' })).toBeVisible();
}

/** Draws from Klondike's stock until the game has this many moves. */
export async function drawUpTo(player: Player, moves: number) {
  for (let made = Number(await player.figure('moves').textContent()); made < moves; made++) {
    await player.tap('stock');
    await expect(player.figure('moves')).toHaveText(String(made + 1));
  }
}

export async function askForDeal(player: Player, by = 'Deal') {
  await player.button('New').click();
  await player.page.getByRole('dialog').getByRole('button', { name: by, exact: true }).click();
}

/** Resolves once the cards are dealt, which may take a search for a winnable deal. */
export async function dealAnother(player: Player, by = 'Deal') {
  await askForDeal(player, by);
  await expect(player.page.locator('[data-remark="waiting"]')).toHaveCount(0);
  await expect(player.figure('moves')).toHaveText('0');
}

/** The number of moves in each game in progress that this browser has stored. */
export const storedMoves = (page: Page) =>
  page.evaluate(() =>
    Object.entries(localStorage)
      .flatMap(([key, value]) => (key.startsWith('neko:save:') && JSON.parse(value).slot.record?.moves.length) || [])
      .sort(),
  );

export async function expectFigures(page: Page, figures: Record<string, string>) {
  for (const [name, value] of Object.entries(figures)) {
    await expect(page.locator(`.stats [data-figure="${name}"] dd`).first()).toHaveText(value);
  }
}

/** Opens the statistics, and waits there for the account to be up to date. */
export async function sync(page: Page, path = '/stats') {
  await page.goto(path);
  await expect(page.getByText('Everything is saved to your account.')).toBeVisible();
}

/** Headless tabs are always in sight, so this tells the page what a browser would. */
export const setHidden = (page: Page, hidden: boolean) =>
  page.evaluate((hidden) => {
    Object.defineProperty(document, 'hidden', { value: hidden, configurable: true });
    document.dispatchEvent(new Event('visibilitychange'));
  }, hidden);
