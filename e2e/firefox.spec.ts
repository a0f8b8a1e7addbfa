import { askHint } from './support/counsel.ts';
import { button, expectSignedIn, signUp, submitLogin } from './support/entrance.ts';
import { expect, expectScene, test } from './support/fixtures.ts';
import { expectCardsDrawn } from './support/pixels.ts';
import { Contestant } from './support/riddler.ts';
import { Player, replay } from './support/table.ts';
import { openWorkshop, runLine } from './support/workshop.ts';

const freecell = (...moves) => replay({ game: 'freecell', deal: 1, moves }).piles;

// Playwright adds a style for each screenshot, and Firefox reports its refusal as an error of the page.
test.use({ expectedErrors: /blocked an inline style/ });

test('cards, a login, a riddle and the sandbox all work @firefox', async ({ page }) => {
  await test.step('a drag, a hint from the solver’s worker, and a reload', async () => {
    const player = await new Player(page).open('/play/freecell/1');
    expect(await page.evaluate(() => navigator.userAgent)).toContain('Firefox');
    await player.drag('t6>c1');
    await player.expectPiles(freecell('t6>c1'));
    // Only a line that the solver has found is kept.
    const lines = () => page.evaluate(() => localStorage.getItem('neko:winning-lines'));
    const { move } = await askHint(player);
    await expect.poll(lines).toContain('freecell');
    await player.drag(move);
    await player.expectPiles(freecell('t6>c1', move));
    await page.reload();
    await player.expectPiles(freecell('t6>c1', move));
    await expectCardsDrawn(page);
  });

  await test.step('a riddle', async () => {
    const hana = new Contestant(page, 'Hana');
    await hana.playAlone('/');
    await hana.solve(1, 1);
    await hana.sees('Correct!');
  });

  await test.step('the sandbox runs a line, and stops an endless one', async () => {
    await openWorkshop(page);
    expect(await runLine(page, '6 * 7')).toBe('42');
    expect(await runLine(page, 'for (;;);')).toContain('ran for too long');
    expect(await runLine(page, '6 * 9')).toBe('54');
  });

  await test.step('a login', async () => {
    await page.evaluate(() => localStorage.clear());
    const name = await signUp(page);
    await button(page, 'Log out').click();
    await expectScene(page, 'title');
    await submitLogin(page, name, { remember: true });
    await expectSignedIn(page, name);
    await page.reload();
    await expectSignedIn(page, name);
  });
});
