// Films the README's animation: `npm run pictures`.
import { join } from 'node:path';
import { rowsOf } from '../../shared/solitaire/testing/rows.ts';
import { Reel } from '../support/reel.ts';
import { test } from '../support/riddler.ts';
import { resume } from '../support/saves.ts';
import { replay } from '../support/table.ts';

const SCREEN = { viewport: { width: 1280, height: 800 }, deviceScaleFactor: 0.625, reducedMotion: 'no-preference' };

/** Lets the art be drawn, then takes the page's time in hand. */
async function stopClock(page) {
  await page.waitForTimeout(2000);
  await page.clock.pauseAt((await page.evaluate(() => Date.now())) + 1000);
}

async function carry(reel: Reel, table, move: string) {
  const [from, to, count = 1] = move.split(/[>*]/);
  const [start, end] = [await table.pointAt(from, Number(count)), await table.pointAt(to)];
  const { mouse } = table.page;
  await mouse.move(start.x, start.y);
  await mouse.down();
  await reel.film(table.page, 350, (share) => {
    const eased = share * (2 - share);
    return mouse.move(start.x + (end.x - start.x) * eased, start.y + (end.y - start.y) * eased);
  });
  await mouse.up();
  await reel.film(table.page, 250);
}

test('a won game and a riddle', async ({ player, parlour }) => {
  test.setTimeout(900_000);
  const reel = new Reel();
  const { game, options, piles, moves } = rowsOf('wins').find((win) => win.game === 'klondike');
  const after = (turns: number) => ({ game, options, piles, moves: moves.slice(0, turns), elapsedMs: turns * 2600 });

  async function sitDown(turns: number) {
    const { page } = await player('Hana', SCREEN);
    await page.clock.install();
    const table = await resume(page, after(turns));
    await stopClock(page);
    return table;
  }

  const isDrag = (move: string) => move.includes('>');
  const opening = moves.findIndex((_, turn) => turn > 10 && moves.slice(turn, turn + 3).every(isDrag));
  const early = await sitDown(opening);
  await reel.hold(early.page, 700);
  for (const move of moves.slice(opening, opening + 3)) await carry(reel, early, move);

  const isOpen = ([pile, cards]) => !/^t\d/.test(pile) || !/[cdhs]/.test(cards);
  const late = await sitDown(moves.findIndex((_, turn) => Object.entries(replay(after(turn)).piles).every(isOpen)));
  await reel.hold(late.page, 700);
  await late.button('Finish').click();
  const won = late.page.getByText('You won!');
  while (!(await won.isVisible())) await reel.film(late.page, 200);
  await reel.film(late.page, 1500);
  await reel.hold(late.page, 800);

  const [hana, ...friends] = [await player('Hana', SCREEN), await player('Kenji'), await player('Priya')];
  const link = await hana.host(parlour.url);
  for (const friend of friends) await friend.join(link);
  await hana.press('Start riddles');
  for (const friend of friends) await friend.solve(1, 1);
  const [answer] = (await hana.reach(1, 1)).answers;
  await hana.page.waitForTimeout(1000);
  await reel.hold(hana.page, 2200);
  for (const letter of answer) {
    await hana.field.press(letter);
    await reel.hold(hana.page, 130);
  }
  await hana.field.press('Enter');
  await hana.button('Continue').waitFor();
  await hana.page.waitForTimeout(1000);
  await reel.hold(hana.page, 2500);

  reel.save(join(import.meta.dirname, '../../docs/pictures/tour.gif'));
});
