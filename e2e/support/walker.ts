// A player who does things at random, with the real mouse and keyboard.
import type { Page } from '@playwright/test';

const KEYS =
  'Tab Shift+Tab Enter Space Escape ArrowLeft ArrowRight ArrowUp ArrowDown Backspace z y h s w f n r ? 1'.split(' ');
const SIZES = [
  [1280, 800],
  [390, 844],
  [320, 568],
  [844, 390],
  [768, 1024],
];
const CONTROLS = 'button, a[href^="/"]:not([target]), input, textarea, summary, label, [contenteditable=true]';

export class Walker {
  /** All that it has done, in words. */
  readonly steps: string[] = [];

  constructor(
    private readonly page: Page,
    private seed: number,
  ) {}

  /** A whole number from 0 to `limit - 1`. */
  below(limit: number) {
    this.seed = (Math.imul(this.seed, 1664525) + 1013904223) >>> 0;
    return Math.floor((this.seed / 2 ** 32) * limit);
  }

  pick = <Item>(items: readonly Item[]) => items[this.below(items.length)];

  async step() {
    const { page } = this;
    const chance = this.below(100);
    if (chance < 66 && this.below(3) > 0 && (await this.#playCards())) return;
    if (chance < 52) return this.#click();
    if (chance < 58) return this.#drag(this.#anywhere(), this.#anywhere());
    if (chance < 82) {
      const key = this.pick(KEYS);
      return this.#do(`press ${key}`, () => page.keyboard.press(key));
    }
    if (chance < 90) {
      const [width, height] = this.pick(SIZES);
      return this.#do(`resize to ${width}x${height}`, () => page.setViewportSize({ width, height }));
    }
    if (chance < 95) await this.#do('go back', () => page.goBack());
    else if (chance < 98) await this.#do('go forward', () => page.goForward());
    else await this.#do('reload', () => page.reload());
    if (page.url() === 'about:blank') await page.goForward();
    await page.locator('body[data-scene]').waitFor({ state: 'attached' });
  }

  async #do(words: string, act: () => Promise<unknown>) {
    this.steps.push(`${new URL(this.page.url()).pathname}: ${words}`);
    await act();
  }

  #anywhere() {
    const { width, height } = this.page.viewportSize();
    return { x: this.below(width), y: this.below(height), name: 'a spot' };
  }

  /** The middles of the elements that are in sight. With `reachable`, only those that a click would land on. */
  #targets(selector: string, reachable: boolean) {
    return this.page.locator(selector).evaluateAll(
      (elements, reachable) =>
        elements.flatMap((element) => {
          const { left, top, width, height } = element.getBoundingClientRect();
          const [x, y] = [Math.round(left + width / 2), Math.round(top + height / 2)];
          const name = (element.ariaLabel ?? element.textContent).slice(0, 30);
          const hit = document.elementFromPoint(x, y);
          // A window in full screen cannot be resized.
          const fit = hit && (!reachable || element.contains(hit)) && !/full screen|全画面/i.test(name);
          return fit ? [{ x, y, name }] : [];
        }),
      reachable,
    );
  }

  async #click(targets?) {
    const { x, y, name } = this.pick(targets ?? (await this.#targets(CONTROLS, true))) ?? this.#anywhere();
    const clickCount = this.below(6) === 0 ? 2 : 1;
    await this.#do(`click ${name} ×${clickCount} at ${x},${y}`, () => this.page.mouse.click(x, y, { clickCount }));
  }

  /** Resolves to false if there are no cards in reach. */
  async #playCards() {
    const piles = await this.#targets('body:not(:has(dialog[open])) [data-pile]', false);
    if (piles.length === 0) return false;
    const cards = [...piles, ...(await this.#targets('[data-card]:last-of-type', false))];
    await (this.below(2) ? this.#click(cards) : this.#drag(this.pick(cards), this.pick(piles)));
    return true;
  }

  /** Now and then something else happens before the button is let go. */
  async #drag(from, to) {
    const { mouse, keyboard } = this.page;
    const key = this.below(4) === 0 ? this.pick(KEYS) : '';
    await this.#do(`drag ${from.name} at ${from.x},${from.y} to ${to.x},${to.y} ${key}`, async () => {
      await mouse.move(from.x, from.y);
      await mouse.down();
      await mouse.move(to.x, to.y, { steps: 2 });
      if (key) await keyboard.press(key);
      await mouse.up();
    });
  }
}
