import { useState } from 'preact/hooks';
import { IMPORT_LIMITS, MEGABYTE } from '../../../shared/riddler/import/limits.ts';
import { text } from '../../text/index.ts';
import { Button } from '../../ui/Button.tsx';
import { Dialog } from '../../ui/Dialog.tsx';
import { FileButton } from '../../ui/FileButton.tsx';
import { onTouchScreen } from '../../ui/first-focus.ts';
import { TextArea } from '../../ui/TextArea.tsx';
import { Preview } from './Preview.tsx';
import type { Source } from './read-source.ts';
import type { PacksSite } from './site.ts';
import './import.css';

/** A text box that holds more than this is too slow to be of use. */
const LONGEST_SHOWN = 100_000;

interface ImportProps {
  /** Null until one is given. */
  source: Source | null;
  onSource(source: Source | null): void;
  onClose(): void;
  site: PacksSite;
}

export function Import({ source, onSource, onClose, site }: ImportProps) {
  const words = text().importing;
  // Kept while the preview shows, so that a mistake which it finds can be mended.
  const [typed, setTyped] = useState('');
  return (
    <Dialog title={words.heading} onClose={onClose} class="import">
      {source === null ? (
        <Sources typed={typed} onTyped={setTyped} onSource={onSource} />
      ) : (
        <Preview key={source} source={source} onBack={() => onSource(null)} onSaved={onClose} site={site} />
      )}
    </Dialog>
  );
}

function Sources({
  typed,
  onTyped,
  onSource,
}: {
  typed: string;
  onTyped(typed: string): void;
  onSource(source: Source): void;
}) {
  const words = text().importing;
  return (
    <>
      <div class="import-drop">
        <FileButton tone={typed ? 'plain' : 'gold'} onFile={onSource}>
          {words.chooseFile}
        </FileButton>
        {!onTouchScreen() && <p>{words.orDrop}</p>}
        <p class="field-hint">{words.accepted(IMPORT_LIMITS.bytes / MEGABYTE, IMPORT_LIMITS.questions)}</p>
      </div>
      <TextArea
        label={words.paste}
        hint={words.pasteHint}
        placeholder={words.example}
        class="import-paste"
        spellcheck={false}
        value={typed}
        onInput={(event) => onTyped(event.currentTarget.value)}
        onPaste={(event) => {
          const pasted = event.clipboardData?.getData('text/plain') ?? '';
          if (pasted.length <= LONGEST_SHOWN) return;
          event.preventDefault();
          onSource(pasted);
        }}
      />
      {typed.trim() !== '' && (
        <Button tone="gold" onClick={() => onSource(typed)}>
          {words.preview}
        </Button>
      )}
    </>
  );
}
