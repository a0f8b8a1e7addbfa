/** The focus moves to each step's button in turn, so a key that stayed down would press them all. */
export function ignoreHeldKeys(signal: AbortSignal): void {
  const ignore = (event: KeyboardEvent): void => {
    const presses = event.key === 'Enter' || (event.key === ' ' && event.target instanceof HTMLButtonElement);
    if (event.repeat && presses) event.preventDefault();
  };
  addEventListener('keydown', ignore, { capture: true, signal });
}
