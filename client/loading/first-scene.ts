import type { Screen } from '../stage/screen.ts';

/** A table that cannot deal shows no cards, however long it is given. */
const LONGEST_DEAL_MS = 10_000;

/** Resolves once the overlay holds something that fits the selector. */
function whenShown({ overlay }: Screen, selector: () => string): Promise<void> {
  return new Promise((resolve) => {
    const look = (): void => {
      if (!overlay.querySelector(selector())) return;
      observer.disconnect();
      resolve();
    };
    const observer = new MutationObserver(look);
    observer.observe(overlay, { childList: true, subtree: true });
    look();
  });
}

/** Takes the loading screen away once a scene has been drawn beneath it. */
export async function revealFirstScene(screen: Screen): Promise<void> {
  await whenShown(screen, () => '.scene > *');
  await screen.nextFrame();
  const loading = document.getElementById('loading');
  loading?.classList.add('over');
  await Promise.allSettled(loading?.getAnimations().map(({ finished }) => finished) ?? []);
  loading?.remove();
}

/** Resolves when the first scene has fetched all that it needs: at a table, that includes the search for a deal. */
export function whenPlayable(screen: Screen): Promise<void> {
  const sign = (): string => (document.body.dataset.scene === 'table' ? '[data-card]' : 'button, a');
  return Promise.race([whenShown(screen, sign), new Promise<void>((giveUp) => setTimeout(giveUp, LONGEST_DEAL_MS))]);
}
