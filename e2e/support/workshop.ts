// A person in the Workshop. `Player` plays at its table.
import { expect, type Page } from '@playwright/test';
import { Player } from './table.ts';

export const openWorkshop = (page: Page, path = '/workshop') => new Player(page).open(path);

/** Brings a part into sight: Console, Editor, Guide or, on a phone, Table. */
export async function showPart(page: Page, name: string) {
  const tab = page.getByRole('navigation', { name: 'Parts of the Workshop' }).getByRole('button', { name });
  if ((await tab.getAttribute('aria-pressed')) !== 'true') await tab.click();
}

export const editorOf = (page: Page) => page.getByRole('textbox', { name: 'Script' });
export const promptOf = (page: Page) => page.getByRole('textbox', { name: 'Console line' });

/** What the editor says under the script: a fault, or what Check found. */
export const findings = (page: Page) => page.locator('.code-findings');
export const markedLine = (page: Page) => page.locator('.cm-fault');

/** The console's entries of one kind: line, result, error, printed or note. */
export const entries = (page: Page, kind: string) => page.locator(`[data-entry="${kind}"]`);

/** Replaces the open script's text, beginning one from the template if none is open. It is not run. */
export async function putScript(page: Page, source: string) {
  await showPart(page, 'Editor');
  if (!/\/workshop\/./.test(page.url())) {
    await page.getByRole('button', { name: 'Start from the template' }).click();
    await expect(page.locator('.workshop-legend h2')).toHaveText('Cat Nap');
  }
  await editorOf(page).press('ControlOrMeta+a');
  await page.keyboard.insertText(source);
}

/** Resolves once the script is on the table, or has failed. */
export async function runScript(page: Page, source: string) {
  await putScript(page, source);
  await page.getByRole('button', { name: 'Run', exact: true }).click();
  await expect(page.locator('.code-actions [aria-busy="true"]')).toHaveCount(0);
}

/** Resolves to all that the console says in answer, a row for each entry. */
export async function runLine(page: Page, line: string) {
  await showPart(page, 'Console');
  await expect(page.getByRole('button', { name: 'Run the line' })).toHaveAttribute('aria-busy', 'false');
  const before = await page.locator('[data-entry]').count();
  await promptOf(page).fill(line);
  await promptOf(page).press('ControlOrMeta+Enter');
  await expect(page.locator('[data-entry]').nth(before)).toBeAttached();
  await expect(page.getByRole('button', { name: 'Run the line' })).toHaveAttribute('aria-busy', 'false');
  return (await page.locator('[data-entry]').allTextContents()).slice(before + 1).join('\n');
}
