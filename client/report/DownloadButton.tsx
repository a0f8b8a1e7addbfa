import { useState } from 'preact/hooks';
import type { Failure } from '../app/packets.ts';
import { text } from '../text/index.ts';
import { Button } from '../ui/Button.tsx';
import { Notice } from '../ui/Notice.tsx';
import { saveSheet } from './save-sheet.ts';

/** Downloads a game's mark sheet. If that fails, a notice follows the button. */
export function DownloadButton({ code, game }: { code: string; game: number }) {
  const [state, setState] = useState<'fetching' | Failure | null>(null);
  const words = text().report;
  async function save() {
    setState('fetching');
    setState(await saveSheet(code, game));
  }
  return (
    <>
      <Button icon="download" aria-disabled={state === 'fetching'} onClick={save}>
        {state === 'fetching' ? words.preparing : words.download}
      </Button>
      {state && state !== 'fetching' && <Notice tone="error">{text().failure(state)}</Notice>}
    </>
  );
}
