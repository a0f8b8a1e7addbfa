import { SMALL_PHONE } from './support/audit/audit.ts';
import { Tour } from './support/audit/tour.ts';
import { PROJECTOR, present, smallestLettering } from './support/big-screen.ts';
import { signUp } from './support/entrance.ts';
import { expect } from './support/fixtures.ts';
import { lanAddress, ON_A_LAN } from './support/lan.ts';
import { hostPack, importCsv } from './support/packs.ts';
import { test } from './support/riddler.ts';

test.use({ ...ON_A_LAN, actionTimeout: 20_000 });

const CSV = `level,question,answer,choices,hint,explanation
Kitten,"What has a neck but no head, two arms but no hands, and goes to work with you?",a shirt,,It has buttons.,A shirt has a neck and arms.
Kitten,Which of these is a cat?,The Eurasian lynx,The Eurasian lynx|The red fox|The pine marten|The otter,,
Alley Cat,What is full of holes but holds water?,a sponge,,,
`;

test('a riddle night is accessible to its presenter and its players', async ({ player, parlour }) => {
  test.slow();
  const tour = new Tour('riddler');
  const host = await player('Ms Ito', { ...PROJECTOR, hasTouch: true, baseURL: lanAddress(parlour) });
  const [bo, cy] = [await player('Bartholomew Whiskers', SMALL_PHONE), await player('Cy', SMALL_PHONE)];
  const dialog = host.page.getByRole('dialog');
  await signUp(host.page);
  await importCsv(host.page, 'Friday riddles', CSV);
  await hostPack(host.page, 'Friday riddles');
  await host.page.getByRole('radio', { name: 'No limit' }).check();
  await bo.page.goto(host.page.url());
  await tour.stop(bo.page, 'invitation', { at: 'Just watch', minor: true });
  for (const each of [bo, cy]) await each.join(host.page.url());
  await tour.stop(host.page, 'lobby for the host', { at: '3 cats are in' });
  await tour.stop(bo.page, 'lobby', { at: '3 cats are in', minor: true });
  await bo.press('Change cat');
  await tour.stop(bo.page, 'change cat', { at: 'Done', minor: true });
  await bo.press('Done');
  await present(host);
  await tour.stop(host.page, 'lobby presented', { at: '2 cats are in', minor: true });
  await host.press('Start riddles');

  await tour.stop(bo.page, 'asking', { at: bo.field });
  await tour.stop(host.page, 'screen asking', { at: '0 of 2 answered', minor: true });
  await bo.press(/hint/i);
  await tour.stop(bo.page, 'hint', { at: 'It has buttons', typing: true, minor: true });
  await bo.answer('a jumper');
  await tour.stop(bo.page, 'waiting', { at: 'Waiting for Cy', minor: true });
  await host.press('Host');
  await tour.stop(host.page, 'host menu', { at: dialog.getByText('Cy') });
  await host.press('Close');
  await cy.answer('a shirt');
  await host.press('Pause');
  await tour.stop(bo.page, 'reveal', { at: bo.button('Appeal') });
  await bo.press('Appeal');
  await tour.stop(host.page, 'screen reveal', { at: 'appeals.' });
  await host.press('Review');
  await tour.stop(host.page, 'review', { at: dialog, minor: true });
  expect(await smallestLettering(host.page)).toBeGreaterThanOrEqual(22);
  await host.press('Decline “a jumper”');
  await expect(dialog.getByRole('heading')).toBeFocused();
  await host.press('Close');
  await host.press('Next');

  await tour.stop(bo.page, 'choices', { at: 'The otter', minor: true });
  await tour.stop(host.page, 'screen choices', { at: 'The otter', minor: true });
  await bo.press('The otter');
  await cy.press('The Eurasian lynx');
  await host.press('Next');
  await expect(host.button('Start level')).toBeVisible();
  await host.press('Pause');
  await tour.stop(cy.page, 'promoted', { at: 'Promoted!' });
  await tour.stop(bo.page, 'not promoted', { at: bo.page.locator('[data-scene=promotion] h1'), minor: true });
  await tour.stop(host.page, 'parade', { at: host.page.getByRole('list', { name: 'Promoted' }), minor: true });
  await host.press('Start level');
  await cy.answer('a sponge');
  await host.hostDoes('End the game');
  await host.press('End the game');

  await tour.stop(cy.page, 'results', { at: 'See answers' });
  await tour.stop(host.page, 'results presented', { at: 'Play again', minor: true });
  await bo.press('See answers');
  await tour.stop(bo.page, 'own report', { at: 'a jumper', minor: true });
  await host.page.goto('/riddles');
  await tour.stop(host.page, 'history', { at: 'Friday riddles', minor: true });
  await host.press('Report');
  await tour.stop(host.page, 'report', { at: 'a jumper' });
  await host.page.getByRole('radio', { name: 'Players' }).check();
  await dialog.getByText(bo.name).click();
  await tour.stop(host.page, 'report by player', { at: 'a jumper', minor: true });
  tour.end();
});
