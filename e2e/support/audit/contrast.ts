// axe cannot see the canvas under the overlay, so this reads the pixels behind each piece of text.
import type { Page } from '@playwright/test';
import { PNG } from 'pngjs';

function luminance(channels: number[]) {
  const [r, g, b] = channels.map((c) => (c <= 10 ? c / 255 / 12.92 : ((c / 255 + 0.055) / 1.055) ** 2.4));
  return 0.2126 * r + 0.7152 * g + 0.0722 * b;
}

function ratio(one: number[], other: number[]) {
  const [dark, light] = [luminance(one), luminance(other)].sort((a, b) => a - b);
  return (light + 0.05) / (dark + 0.05);
}

/** Runs in the page. Outlined lettering brings its own ground, and WCAG excuses what is disabled. */
function textsInSight() {
  const scope = [...document.querySelectorAll(':modal')].at(-1) ?? document.body;
  const isClipped = (element) =>
    element && (getComputedStyle(element).clipPath !== 'none' || isClipped(element.parentElement));
  const pen = new OffscreenCanvas(1, 1).getContext('2d', { willReadFrequently: true });
  return [...scope.querySelectorAll('*')].flatMap((element) => {
    const { color, fontSize, textShadow } = getComputedStyle(element);
    const excused = textShadow !== 'none' || element.closest(':disabled, [aria-disabled=true]');
    if (excused || isClipped(element) || !element.checkVisibility({ opacityProperty: true, visibilityProperty: true }))
      return [];
    const words = [...element.childNodes].find((node) => node instanceof Text && node.data.trim());
    if (!words) return [];
    const range = new Range();
    range.selectNode(words);
    const [box] = range.getClientRects();
    const onTop = box && document.elementFromPoint(box.x + box.width / 2, box.y + box.height / 2);
    if (!onTop || !(onTop === element || getComputedStyle(element).pointerEvents === 'none')) return [];
    pen.fillStyle = color;
    pen.clearRect(0, 0, 1, 1);
    pen.fillRect(0, 0, 1, 1);
    const ink = [...pen.getImageData(0, 0, 1, 1).data];
    return { words: words.data.slice(0, 30), ink, box: box.toJSON(), large: Number.parseFloat(fontSize) >= 24 };
  });
}

/** The texts in sight that miss WCAG's AA contrast over more than a fifth of their length. */
export async function faintTexts(page: Page) {
  const texts = await page.evaluate(textsInSight);
  await page.evaluate(() => {
    const unlettered = new CSSStyleSheet();
    unlettered.replaceSync(
      '* { -webkit-text-fill-color: #0000 !important; -webkit-text-stroke-color: #0000 !important }',
    );
    document.adoptedStyleSheets.push(unlettered);
  });
  const { data, width, height } = PNG.sync.read(await page.screenshot({ scale: 'css' }));
  await page.evaluate(() => void document.adoptedStyleSheets.pop());
  return texts.flatMap(({ words, ink, box, large }) => {
    const y = Math.min(Math.round(box.y + box.height / 2), height - 1);
    const ratios = [];
    for (let x = Math.max(0, Math.ceil(box.left)); x < Math.min(width, box.right); x++) {
      const ground = [...data.subarray((y * width + x) * 4, (y * width + x) * 4 + 3)];
      const blended = ground.map((under, channel) => under + ((ink[channel] - under) * ink[3]) / 255);
      ratios.push(ratio(blended, ground));
    }
    const low = ratios.sort((a, b) => a - b)[Math.floor(ratios.length / 5)];
    return low < (large ? 3 : 4.5) ? `“${words}” has a contrast of ${low.toFixed(1)}` : [];
  });
}
