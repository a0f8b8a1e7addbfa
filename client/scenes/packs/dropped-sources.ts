import { useLayoutEffect } from 'preact/hooks';
import type { Source } from './read-source.ts';

const isField = (target: EventTarget | null) =>
  target instanceof HTMLInputElement || target instanceof HTMLTextAreaElement;

/** Reports a file dropped anywhere on the page, and a file or text pasted anywhere but into a field. */
export function useDroppedSources(arrived: (source: Source) => void): void {
  useLayoutEffect(() => {
    const life = new AbortController();
    const { signal } = life;
    function take(event: Event, source: Source | undefined) {
      if (!source) return;
      event.preventDefault();
      arrived(source);
    }
    addEventListener('dragover', (event) => event.dataTransfer?.types.includes('Files') && event.preventDefault(), {
      signal,
    });
    addEventListener('drop', (event) => take(event, event.dataTransfer?.files[0]), { signal });
    // Copied cells come with a picture of themselves, so the text goes first.
    const pasted = ({ clipboardData }: ClipboardEvent) =>
      clipboardData?.getData('text/plain') || clipboardData?.files[0];
    addEventListener('paste', (event) => isField(event.target) || take(event, pasted(event)), { signal });
    return () => life.abort();
  }, []);
}
