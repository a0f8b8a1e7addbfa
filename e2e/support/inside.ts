// Looks inside the running production build through the browser's debugger, so the product needs no test hooks.
import { expect, type Page } from '@playwright/test';

/** Runs `read` in the page on an array of every live object that inherits from a prototype. It collects garbage first. */
export async function withInstances(page: Page, prototype: string, read: (instances) => unknown) {
  const cdp = await page.context().newCDPSession(page);
  const { result } = await cdp.send('Runtime.evaluate', { expression: prototype });
  const { objects } = await cdp.send('Runtime.queryObjects', { prototypeObjectId: result.objectId });
  const answer = await cdp.send('Runtime.callFunctionOn', {
    objectId: objects.objectId,
    functionDeclaration: `function () { return (${read})(this); }`,
    returnByValue: true,
  });
  await cdp.detach();
  if (answer.exceptionDetails) throw new Error(answer.exceptionDetails.exception.description);
  return answer.result.value;
}

/** Makes the Phaser game `window.game`, until the page is loaded again. */
export async function exposeGame(page: Page) {
  if (await page.evaluate(() => 'game' in window && window.game.loop !== undefined)) return;
  await withInstances(page, 'Phaser.Game.prototype', ([game]) => void Object.assign(window, { game }));
}

export async function expectAsleep(page: Page) {
  await exposeGame(page);
  await expect.poll(() => page.evaluate(() => window.game.loop.running)).toBe(false);
}

/** Every card comes to rest, once, and each that shows its face lies under its own element of the twin. */
export async function expectCardsUnderTwin(page: Page, deckSize = 52) {
  await exposeGame(page);
  const survey = () =>
    page.evaluate(() => {
      const sprites = window.game.scene.scenes[0].children.list.filter(({ frame }) =>
        /^(back|.[CDHS])$/.test(frame.name),
      );
      const faces = sprites.filter(({ frame }) => frame.name !== 'back');
      const twins = [...document.querySelectorAll('[data-card]')];
      const astray = twins.filter((twin) => {
        const { left, right, top } = twin.getBoundingClientRect();
        return !faces.some(({ frame, x, y, displayWidth, angle }) => {
          // A frame is a little larger than its card, and a twin is only the part of the card that is in sight.
          const width = Math.max(2 * (x - left), 2 * (right - x));
          const fits = width < displayWidth && width > displayWidth * 0.8 && Math.abs(y - top - 0.7 * width) < 3;
          return frame.name === twin.dataset.card && angle === 0 && fits;
        });
      });
      return {
        cards: sprites.length,
        extraFaces: faces.length - twins.length,
        astray: astray.map((twin) => twin.dataset.card),
      };
    });
  await expect.poll(survey).toEqual({ cards: deckSize, extraFaces: 0, astray: [] });
}
