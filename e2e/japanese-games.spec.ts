import { expect, test } from './support/fixtures.ts';
import { Player } from './support/table.ts';
import { entries } from './support/workshop.ts';

test.use({ locale: 'ja-JP', contextOptions: { reducedMotion: 'reduce' } });

test('a game is found by its reading, refuses in Japanese, and so does the sandbox', async ({ page }) => {
  const player = new Player(page);
  await page.goto('/play');
  await page.getByRole('radio', { name: 'スパイダー系' }).check();
  await expect(page.locator('h2[id$="-name"]')).toHaveCount(4);
  await page.getByRole('searchbox').fill('ふりーせる');
  await expect(page.locator('h2[id$="-name"]').first()).toHaveText('フリーセル');

  await player.open('/play/freecell/1');
  await player.drag('t1>f1');
  await expect(page.getByText('組札はエースから始めます。').first()).toBeVisible();

  await player.button('その他').click();
  await page.getByRole('button', { name: /コンソール/ }).click();
  await expect(player.button('この行を実行')).toHaveAttribute('aria-busy', 'false');
  await page.getByRole('textbox', { name: 'コンソールの入力' }).fill("play('t1>f1')");
  await player.button('この行を実行').click();
  await expect(entries(page, 'error')).toContainText('t1>f1 はできません。組札はエースから始めます。');
});
