// Presenting a room, and following its QR code as a phone would.
import type { Page } from '@playwright/test';
import jsQR from 'jsqr';
import { expect, expectScene } from './fixtures.ts';
import type { Contestant } from './riddler.ts';

export const PROJECTOR = { viewport: { width: 1280, height: 720 } };

export const qrCode = (page: Page) => page.getByRole('img', { name: 'QR code' });

/** In the lobby, the host stops playing along. */
export async function present(host: Contestant) {
  await host.page.getByRole('radio', { name: 'Present' }).check();
  await expect(host.button('Settings')).toBeVisible();
}

/** A playing host opens the second window. Returns its page. */
export async function openBigScreen(host: Contestant, scene = 'lobby') {
  const opening = host.page.context().waitForEvent('page');
  await host.page.getByRole('link', { name: 'Open a big screen' }).click();
  const screen = await opening;
  await expectScene(screen, scene);
  return screen;
}

/** What a camera pointed at the whole page would read. */
export async function scanQr(page: Page) {
  await expect(qrCode(page)).toBeVisible();
  const png = await page.screenshot({ animations: 'disabled' });
  const { width, height, pixels } = await page.evaluate(async (base64) => {
    const image = await createImageBitmap(new Blob([Uint8Array.fromBase64(base64)]));
    const canvas = new OffscreenCanvas(image.width, image.height).getContext('2d');
    canvas.drawImage(image, 0, 0);
    const { width, height, data } = canvas.getImageData(0, 0, image.width, image.height);
    return { width, height, pixels: new Uint8Array(data.buffer).toBase64() };
  }, png.toString('base64'));
  return jsQR(new Uint8ClampedArray(Buffer.from(pixels, 'base64')), width, height)?.data;
}

/** The smallest lettering in sight, in CSS pixels. */
export const smallestLettering = (page: Page) =>
  page.locator('#ui').evaluate((overlay) => {
    const lettered = [...overlay.querySelectorAll('*')].filter(
      (element) =>
        element.checkVisibility() &&
        !element.closest('.visually-hidden') &&
        [...element.childNodes].some((node) => node instanceof Text && node.data.trim()),
    );
    return Math.min(...lettered.map((element) => Number.parseFloat(getComputedStyle(element).fontSize)));
  });
