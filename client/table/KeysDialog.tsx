import type { JSX } from 'preact';
import { text } from '../text/index.ts';
import { Dialog } from '../ui/Dialog.tsx';
import './keys.css';

export function KeysDialog({ onClose }: { onClose(): void }): JSX.Element {
  const words = text().table;
  return (
    <Dialog title={words.keysTitle} onClose={onClose}>
      <dl class="keys">
        {Object.values(words.keys).map(([key, does]) => (
          <div key={key}>
            <dt>
              <kbd>{key}</kbd>
            </dt>
            <dd>{does}</dd>
          </div>
        ))}
      </dl>
    </Dialog>
  );
}
