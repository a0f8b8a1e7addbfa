import type { JSX } from 'preact';
import { useState } from 'preact/hooks';
import type { Script } from '../../../shared/saves/script.ts';
import { moduleText, text } from '../../text/index.ts';
import { Button } from '../../ui/Button.tsx';
import { Confirm } from '../../ui/Confirm.tsx';
import { FileButton } from '../../ui/FileButton.tsx';
import { Select } from '../../ui/Select.tsx';
import { openFile, openSource, openStarter } from './open-script.ts';
import { bundledGames, examples, template } from './starters.ts';
import type { Workshop } from './workshop.ts';
import './scripts.css';

export const scriptName = (script?: Script): string =>
  script?.game ? moduleText(script.game.info.name) : text().workshop.scripts.untitled;

/** Where a script is begun, found again or deleted. */
export function Scripts({ workshop, onChosen }: { workshop: Workshop; onChosen?(): void }): JSX.Element {
  const words = text().workshop.scripts;
  const { scripts, draft } = workshop.desk;
  const [doomed, setDoomed] = useState<Script | null>(null);
  const [bundled] = useState(bundledGames);
  const [toCopy, setToCopy] = useState(bundled.find(({ id }) => id === 'klondike'));
  const mine = scripts.list();
  const choose = (open: () => unknown) => (): void => {
    open();
    onChosen?.();
  };

  return (
    <div class="scripts">
      <h3>{words.begin}</h3>
      <p class="soft">{words.beginHint}</p>
      <div class="scripts-row">
        <Button tone="gold" icon="plus" onClick={choose(() => openSource(workshop, template()))}>
          {words.template}
        </Button>
        <FileButton accept=".js,.mjs,text/javascript" onFile={(file) => choose(() => openFile(workshop, file))()}>
          {words.openFile}
        </FileButton>
      </div>

      {mine.length > 0 && <h3>{words.mine}</h3>}
      {mine.length > 0 && (
        <ul aria-label={words.mine}>
          {mine.map((script) => (
            <li key={script.id}>
              <button
                type="button"
                class="scripts-open"
                aria-current={script.id === draft.value?.id}
                onClick={choose(() => workshop.edit(script))}
              >
                <strong>{scriptName(script)}</strong> <span class="soft">{words.changed(script.savedAt)}</span>
              </button>
              <Button
                size="bar"
                icon="trash"
                aria-label={words.deleteNamed(scriptName(script))}
                onClick={() => setDoomed(script)}
              />
            </li>
          ))}
        </ul>
      )}

      <h3>{words.borrow}</h3>
      <div class="scripts-row">
        {examples().map((example) => (
          <Button key={example.id} size="bar" onClick={choose(() => openStarter(workshop, example))}>
            {example.name}
          </Button>
        ))}
      </div>
      <div class="scripts-copy">
        <Select
          label={words.bundled}
          options={bundled.map((game) => ({ value: game, label: game.name }))}
          value={toCopy}
          onChange={setToCopy}
        />
        <Button size="bar" icon="copy" onClick={choose(() => toCopy && openStarter(workshop, toCopy))}>
          {words.copy}
        </Button>
      </div>

      {doomed && (
        <Confirm
          title={words.deleteTitle(scriptName(doomed))}
          warning={words.deleteWarning}
          action={words.delete}
          onClose={() => setDoomed(null)}
          onConfirm={() => {
            setDoomed(null);
            workshop.remove(doomed);
          }}
        />
      )}
    </div>
  );
}
