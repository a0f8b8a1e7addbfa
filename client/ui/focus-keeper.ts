const HEADINGS = 'h1, h2, h3';

const isInSight = (element: Element): boolean => element.getClientRects().length > 0 && !element.closest('[inert]');

/** Gives the focus to the first heading of the smallest of `parts` that has one. A heading does nothing on Enter. */
function focusHeading(parts: readonly Element[]): void {
  for (const part of parts) {
    const heading = [...part.querySelectorAll<HTMLElement>(HEADINGS)].find(isInSight);
    if (!heading) continue;
    heading.tabIndex = -1;
    heading.focus({ preventScroll: true });
    // Beneath an open dialog nothing can take it.
    if (document.activeElement === heading) return;
  }
}

/**
 * Sees that the focus is never left on nothing. When a scene begins without placing it, or the control that had it
 * goes, it moves to the heading of what is left around that spot. A component that knows better acts first.
 */
export function keepFocus(overlay: HTMLElement): void {
  let held: Element[] = [];
  overlay.addEventListener('focusin', (event) => {
    held = event.composedPath().filter((each): each is Element => each instanceof Element && overlay.contains(each));
  });

  new MutationObserver(() => {
    const [last] = held;
    // A player who clicks on nothing has let go of the focus, and may.
    if (last && isInSight(last) && !last.matches(':disabled')) return;
    const { activeElement, body } = document;
    if (activeElement !== body && activeElement !== last) return;
    const dialogs = [...overlay.querySelectorAll('dialog[open]')].reverse();
    focusHeading([...held.filter((part) => part.isConnected && part !== overlay), ...dialogs, overlay]);
  }).observe(overlay, { subtree: true, childList: true, attributeFilter: ['disabled', 'hidden', 'inert', 'open'] });
}
