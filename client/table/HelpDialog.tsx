import type { JSX } from 'preact';
import type { GameInfo } from '../../shared/solitaire/scripts/module.ts';
import { moduleText, text } from '../text/index.ts';
import { Dialog } from '../ui/Dialog.tsx';
import './help.css';

export function HelpDialog({ module, onClose }: { module: GameInfo; onClose(): void }): JSX.Element {
  const words = text().table;
  return (
    <Dialog title={words.helpTitle(moduleText(module.name))} onClose={onClose}>
      {module.help?.map(moduleText).map((paragraph) => (
        <p key={paragraph} class="help-paragraph">
          {paragraph}
        </p>
      ))}
      <p class="help-paragraph soft">{words.controls}</p>
    </Dialog>
  );
}
