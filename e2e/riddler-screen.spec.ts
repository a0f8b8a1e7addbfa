import { openBigScreen, PROJECTOR, present, qrCode, scanQr, smallestLettering } from './support/big-screen.ts';
import { guestField } from './support/entrance.ts';
import { expect, expectScene, PHONE } from './support/fixtures.ts';
import { lanAddress, ON_A_LAN } from './support/lan.ts';
import { pack, test } from './support/riddler.ts';

test.use(ON_A_LAN);

test('the QR code leads a device that has never visited into a presented game', async ({ player, parlour }) => {
  const [teacher, bo] = [await player('Ms Ito', PROJECTOR), await player('<b>Bo</b>', PHONE)];
  const link = await teacher.host(lanAddress(parlour));
  await present(teacher);
  await teacher.sees('Wait for someone to join, or play along.');
  await expect(teacher.button('Start riddles')).toBeDisabled();
  expect(await smallestLettering(teacher.page)).toBeGreaterThanOrEqual(22);

  const scanned = await scanQr(teacher.page);
  expect(scanned).toBe(link);
  await bo.join(scanned);
  await teacher.press('Start riddles');
  await expectScene(teacher.page, 'screen');
  expect(await scanQr(teacher.page)).toBe(link);

  for (let number = 1; number <= pack.levels[0].ask; number++) {
    const { question, answers, explanation } = await bo.reach(1, number);
    await teacher.sees(question);
    await teacher.sees('0 of 1 answered');
    await bo.answer(answers[0]);
    await teacher.sees(explanation);
    await teacher.sees('1 cat solved it!');
    expect(await smallestLettering(teacher.page)).toBeGreaterThanOrEqual(22);
    await bo.press('Continue');
  }
  const promoted = teacher.page.getByRole('list', { name: 'Promoted' });
  await expect(promoted).toHaveText(`<b>Bo</b>${pack.levels[1].name}`);
  await teacher.sees('Waiting for <b>Bo</b>');
});

test('a playing host feeds a big screen, and a watcher joins in', async ({ player, parlour }) => {
  const [hana, gran] = [await player('Hana'), await player('Gran', PHONE)];
  const link = await hana.host(parlour.url);
  await hana.sees('npm start -- --lan');
  await expect(qrCode(hana.page)).toHaveCount(0);
  await hana.press('Change cat');
  await hana.page.getByRole('radio', { name: 'Siamese' }).check();
  await hana.press('Done');
  await expect.poll(() => hana.received.join()).toContain('"name":"Hana","coat":"siamese"');

  const screen = await openBigScreen(hana);
  await gran.page.goto(link);
  await gran.press('Just watch');
  await gran.sees('1 cat is in.');
  await hana.press('Start riddles');
  const { question } = await hana.reach(1, 1);
  await screen.reload();
  await expect(screen).toHaveURL(`${link}/screen`);
  await expectScene(screen, 'screen');
  await expect(screen.getByRole('main')).toContainText(question);

  await gran.sees(question);
  await gran.press('Join in');
  await guestField(gran.page).fill('Gran');
  await gran.press('Join the room');
  await gran.solve(1, 1);
  await expect(screen.getByRole('main')).toContainText('1 of 2 answered');

  await screen.close();
  await hana.press('Host');
  await expect((await openBigScreen(hana, 'screen')).getByRole('main')).toContainText(question);
});
