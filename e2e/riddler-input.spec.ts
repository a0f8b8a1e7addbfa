import { expect, PHONE } from './support/fixtures.ts';
import { type Contestant, test } from './support/riddler.ts';

/** The key is down already, so each of these is a repeat. A press would have disabled the button at once. */
async function keepHolding({ page }: Contestant, key: string, button) {
  await expect(button).toBeFocused();
  for (let repeat = 0; repeat < 5; repeat++) await page.keyboard.down(key);
  await expect(button).toBeEnabled();
  await page.keyboard.up(key);
}

test('a held Enter skips no reveal and no promotion (R6)', async ({ player, parlour }) => {
  const hana = await player('Hana');
  const { keyboard } = hana.page;
  await hana.playAlone(parlour.url);
  for (const number of [1, 2, 3]) {
    const { answers } = await hana.reach(1, number);
    await keyboard.up('Enter');
    await keyboard.type(answers[0]);
    await keyboard.down('Enter');
    await keepHolding(hana, 'Enter', hana.button('Continue'));
    await expect(hana.news).toContainText(`The answer is: ${answers[0]}.`);
    expect(hana.timesSent('room:continue')).toBe(number - 1);
    await keyboard.down('Enter');
  }
  await keepHolding(hana, 'Enter', hana.button('On to level 2'));
  await expect(hana.news).toContainText('Promoted!');
  expect(hana.timesSent('room:dismiss-verdict')).toBe(0);

  await keyboard.press('Enter');
  await hana.reach(2, 1);
  expect(hana.timesSent('room:answer')).toBe(3);
});

test('five quick taps send one answer, and do not skip its reveal', async ({ player, parlour }) => {
  const hana = await player('Hana', { viewport: PHONE.viewport });
  await hana.playAlone(parlour.url);
  await hana.field.fill('a guess');
  await hana.button('Answer').click({ clickCount: 5, delay: 150 });
  await hana.sees('You said “a guess”');
  await expect(hana.button('Continue')).toBeEnabled();
  expect([hana.timesSent('room:answer'), hana.timesSent('room:continue')]).toEqual([1, 0]);
});

test('the Enter that confirms an IME conversion does not send the answer', async ({ player, parlour }) => {
  const hana = await player('Hana');
  await hana.playAlone(parlour.url);
  await expect(hana.field).toBeFocused();
  const ime = await hana.page.context().newCDPSession(hana.page);
  const enter = (windowsVirtualKeyCode: number) =>
    ime.send('Input.dispatchKeyEvent', { type: 'keyDown', key: 'Enter', text: '\r', windowsVirtualKeyCode });

  await ime.send('Input.imeSetComposition', { text: 'ねこ', selectionStart: 2, selectionEnd: 2 });
  await enter(13);
  await ime.send('Input.insertText', { text: '猫' });
  // Safari's order: the composition ends first, and then comes an Enter with the IME's key code.
  await enter(229);

  await ime.send('Input.insertText', { text: 'です' });
  await hana.page.keyboard.press('Enter');
  await hana.sees('You said “猫です”');
});

test('a half-typed answer survives a reload, and stays with its own riddle', async ({ player, parlour }) => {
  const hana = await player('Hana');
  await hana.playAlone(parlour.url);
  await hana.reach(1, 1);
  await hana.page.keyboard.type('a sha');
  await hana.page.reload();
  await expect(hana.field).toBeFocused();
  await hana.page.keyboard.type('dow');
  await expect(hana.field).toHaveValue('a shadow');

  await hana.press('Pass');
  await hana.press('Continue');
  await hana.reach(1, 2);
  await expect(hana.field).toHaveValue('');
});
