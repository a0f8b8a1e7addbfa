// Carries what the player had typed over to a scene that is built again.

type TextField = HTMLInputElement | HTMLTextAreaElement;

/** What each field held, by its label. */
export type Typing = ReadonlyMap<string, { value: string; focused: boolean }>;

const TEXT_FIELDS = 'textarea, input:is([type=text], [type=password], [type=search], [type=number])';
/** Long enough to open a dialog again. */
const KEPT_MS = 30_000;

const fieldsIn = (root: Element): TextField[] =>
  [...root.querySelectorAll<TextField>(TEXT_FIELDS)].filter((field) => !field.readOnly);

const labelOf = (field: TextField): string => field.labels?.[0]?.textContent ?? field.ariaLabel ?? '';

export const typingIn = (root: Element): Typing =>
  new Map(
    fieldsIn(root)
      .filter(({ value }) => value)
      .map((field) => [labelOf(field), { value: field.value, focused: field === document.activeElement }]),
  );

/** Types each text again, once, when its field appears. */
export function retype(typing: Typing, root: Element, life: AbortSignal): void {
  const waiting = new Map(typing);
  const arrivals = new MutationObserver(() => {
    for (const field of fieldsIn(root)) {
      const typed = waiting.get(labelOf(field));
      if (!typed) continue;
      waiting.delete(labelOf(field));
      field.value = typed.value;
      field.dispatchEvent(new InputEvent('input', { bubbles: true }));
      if (typed.focused) field.focus();
    }
  });
  arrivals.observe(root, { subtree: true, childList: true });
  const stop = (): void => arrivals.disconnect();
  life.addEventListener('abort', stop);
  setTimeout(stop, KEPT_MS);
}
