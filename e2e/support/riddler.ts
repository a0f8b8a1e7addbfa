import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import type { Page } from '@playwright/test';
import { test as base, expect, expectScene } from './fixtures.ts';
import { watchErrors } from './page-errors.ts';
import { Parlour } from './server.ts';

const readPack = (id: string) =>
  JSON.parse(readFileSync(join(import.meta.dirname, `../../server/packs/built-in/${id}.json`), 'utf8'));
export const pack = readPack('parlour-riddles');
export const nazonazo = readPack('nazonazo');
export const riddles = [...pack.levels, ...nazonazo.levels].flatMap((level) => level.riddles);

/** One person at one browser. Each method acts as they would, and waits for what they would see. */
export class Contestant {
  /** The socket messages that this browser has sent and received, as text. */
  readonly sent: string[] = [];
  readonly received: string[] = [];

  constructor(
    readonly page: Page,
    readonly name: string,
    private readonly touch = false,
  ) {
    page.on('websocket', (socket) => {
      socket.on('framesent', ({ payload }) => this.sent.push(String(payload)));
      socket.on('framereceived', ({ payload }) => this.received.push(String(payload)));
    });
  }

  get field() {
    return this.page.getByRole('textbox', { name: 'Your answer' });
  }

  /** What a screen reader was last told. */
  get news() {
    return this.page.getByRole('log');
  }

  button(name: string | RegExp) {
    return this.page.getByRole('button', { name, exact: true });
  }

  press(name: string | RegExp) {
    return this.touch ? this.button(name).tap() : this.button(name).click();
  }

  /** Presses a button in the host's menu. */
  async hostDoes(name: string) {
    await this.press('Host');
    await this.page.getByRole('dialog').getByRole('button', { name, exact: true }).click();
  }

  choose(list: string, label: string) {
    return this.page.getByRole('combobox', { name: list }).selectOption({ label });
  }

  sees(words: string | RegExp) {
    return expect(this.page.getByRole('main')).toContainText(words);
  }

  timesSent(request: string) {
    return this.sent.filter((message) => message.includes(`"${request}"`)).length;
  }

  /** Opens a room of three levels with no time limit, so that a slow machine changes nothing. Returns its link. */
  async host(site: string) {
    await this.page.goto(site);
    await this.press('Host riddles');
    await this.#giveName('Open the room');
    await this.page.getByRole('radio', { name: 'No limit' }).check();
    await this.choose('To level', pack.levels[2].name);
    return this.page.getByRole('textbox', { name: 'Link to this room' }).inputValue();
  }

  async join(link: string) {
    await this.page.goto(link);
    await this.#giveName('Join the room');
  }

  async playAlone(site: string) {
    await this.host(site);
    await this.press('Start riddles');
  }

  /** Waits until this riddle is open to the player, and looks it up in the pack. */
  async reach(level: number, number: number) {
    await this.sees(`Level ${level} ·`);
    await this.sees(`Riddle ${number} of ${pack.levels[level - 1].ask}`);
    await expect(this.field).toBeEditable();
    const question = await this.page.locator('#riddle-question').textContent();
    const riddle = pack.levels[level - 1].riddles.find((each) => each.question === question);
    expect(riddle, `“${question}” is a riddle of level ${level}`).toBeDefined();
    return riddle;
  }

  async answer(typed: string) {
    await this.field.fill(typed);
    await this.press('Answer');
    await this.sees(`You said “${typed}”`);
  }

  async solve(level: number, number: number) {
    await this.answer((await this.reach(level, number)).answers[0]);
  }

  async #giveName(button: string) {
    await this.page.getByLabel('What shall we call you?').fill(this.name);
    await this.press(button);
    await expectScene(this.page, 'lobby');
  }
}

/** `player` opens a browser of that person's own. `ownParlour` is a server that the test may kill. */
export const test = base.extend<{
  player: (name: string, device?: object) => Promise<Contestant>;
  ownParlour: Parlour;
}>({
  player: async ({ browser }, use) => {
    const contexts = [];
    const checks = [];
    await use(async (name, device = {}) => {
      const context = await browser.newContext({ reducedMotion: 'reduce', ...device });
      contexts.push(context);
      checks.push(watchErrors(context));
      return new Contestant(await context.newPage(), name, 'hasTouch' in device);
    });
    await Promise.all(contexts.map((context) => context.close()));
    for (const check of checks) check();
  },
  // biome-ignore lint/correctness/noEmptyPattern: Playwright reads a fixture's needs from this pattern.
  ownParlour: async ({}, use) => {
    const parlour = await new Parlour().start();
    await use(parlour);
    await parlour.dispose();
  },
});
