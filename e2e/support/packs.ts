// Working the list of packs and the importer as a signed-in host does.
import type { Page } from '@playwright/test';
import { button } from './entrance.ts';
import { expect, expectScene } from './fixtures.ts';

/** The link is on the Menu, and in the lobby for its host. */
export async function openPacks(page: Page) {
  await page.getByRole('link', { name: 'Use your own questions' }).click();
  await expectScene(page, 'packs');
}

export const packRow = (page: Page, title: string) => page.getByRole('listitem', { name: title, exact: true });

export const packButton = (page: Page, title: string, name: string) =>
  packRow(page, title).getByRole('button', { name, exact: true });

/** From the list of packs to the preview of a file. */
export async function chooseFile(page: Page, name: string, content: string | Buffer) {
  await button(page, 'Import questions').click();
  await page
    .locator('input[type=file]')
    .setInputFiles({ name, mimeType: 'application/octet-stream', buffer: Buffer.from(content) });
}

/** From the list of packs to the preview of some text. */
export async function pasteQuestions(page: Page, questions: string) {
  await button(page, 'Import questions').click();
  await page.getByLabel('Or paste your questions').fill(questions);
  await button(page, 'Preview').click();
}

/** From the preview back to the list, which then holds the pack. */
export async function savePreview(page: Page, title: string) {
  await page.getByLabel('Title').fill(title);
  await button(page, 'Save pack').click();
  await expect(packRow(page, title)).toBeVisible();
}

/** From the Menu to the list of packs, with this CSV saved under `title`. */
export async function importCsv(page: Page, title: string, csv: string) {
  await openPacks(page);
  await chooseFile(page, 'questions.csv', csv);
  await savePreview(page, title);
}

/** From the list of packs to a new room's lobby. Returns its code. */
export async function hostPack(page: Page, title: string) {
  await packButton(page, title, 'Host').click();
  await expectScene(page, 'lobby');
  return page.url().split('/room/')[1];
}
