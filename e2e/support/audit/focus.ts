// Each of these runs in the page, so it can use nothing outside itself.

/** Where the focus is: `field` is anything that brings up a phone's keyboard. */
export function focusKind(): 'lost' | 'field' | 'other' {
  let focused = document.activeElement;
  while (focused.shadowRoot?.activeElement) focused = focused.shadowRoot.activeElement;
  if (focused === document.body || !focused.checkVisibility()) return 'lost';
  return focused.matches(':read-write') ? 'field' : 'other';
}

/** The stops of the Tab key that gain no ring, on themselves or on the box around them, when they take the focus. */
export function unringedStops(): string[] {
  const before = document.activeElement;
  const scope = [...document.querySelectorAll(':modal')].at(-1) ?? document.body;
  const rings = (element: Element | null, levels = 3): number => {
    if (!element || levels < 0) return 0;
    const { outlineStyle, outlineWidth, opacity } = getComputedStyle(element);
    const ringed = outlineStyle === 'solid' && Number.parseFloat(outlineWidth) >= 2 && opacity !== '0';
    return Number(ringed) + rings(element.parentElement, levels - 1);
  };
  const unringed = [...scope.querySelectorAll('*')].filter((element) => {
    if (!(element.tabIndex >= 0) || element.localName === 'iframe') return false;
    element.focus({ preventScroll: true, focusVisible: true });
    return document.activeElement === element && element.matches(':focus-visible') && rings(element) === 0;
  });
  before.focus({ preventScroll: true, focusVisible: false });
  return unringed.map((element) => `${element.localName}.${element.classList[0] ?? ''} shows no focus`);
}
