import { readFile } from 'node:fs/promises';
import type { Locator, Page } from '@playwright/test';
import { readCsv } from '../../shared/riddler/results/testing/read-csv.ts';

/** Presses Download CSV, on the page or in a dialog. Each of `players` is a row, by its columns' headings. */
export async function downloadResults(page: Page, within: Page | Locator = page) {
  const downloading = page.waitForEvent('download');
  await within.getByRole('button', { name: 'Download CSV' }).click();
  const download = await downloading;
  const [headings, ...rows] = readCsv(await readFile(await download.path(), 'utf8'));
  const players = rows.map((row) => Object.fromEntries(headings.map((heading, index) => [heading, row[index]])));
  return { name: download.suggestedFilename(), headings, players };
}

export const reportDialog = (page: Page) => page.getByRole('dialog', { name: 'Game report' });
