import { type ReadonlySignal, signal } from '@preact/signals';
import type { DraftStore, Unsaved } from '../../packs/draft-store.ts';

/** After a write, the next waits this many times as long as the page was held up, so typing in a huge pack is smooth. */
const REST = 20;

/** Mirrors unsaved work to the device until `life` ends. The signal says whether the last write failed. */
export function keepUnsaved(
  store: DraftStore,
  id: string,
  unsaved: ReadonlySignal<Unsaved | null>,
  life: AbortSignal,
): ReadonlySignal<boolean> {
  const atRisk = signal(false);
  let kept = unsaved.peek();
  let mirrored = kept !== null;
  let restUntil = 0;
  let timer: number | undefined;

  async function write() {
    clearTimeout(timer);
    const work = unsaved.peek();
    if (!work && !mirrored) return;
    mirrored = work !== null;
    const began = performance.now();
    const writing = work ? store.put(work) : store.remove(id).then(() => true);
    restUntil = performance.now() + (performance.now() - began) * REST;
    atRisk.value = !(await writing);
    if (!atRisk.value) kept = work;
  }

  const stop = unsaved.subscribe((work) => {
    clearTimeout(timer);
    timer = setTimeout(write, work ? restUntil - performance.now() : 0);
  });
  // Written again even if unchanged: another tab with the same pack may have replaced it.
  document.addEventListener('visibilitychange', () => document.hidden && write(), { signal: life });
  addEventListener(
    'beforeunload',
    (event) => {
      if (!unsaved.peek() || unsaved.peek() === kept) return;
      void write();
      event.preventDefault();
    },
    { signal: life },
  );
  life.addEventListener('abort', () => {
    stop();
    void write();
  });
  return atRisk;
}
