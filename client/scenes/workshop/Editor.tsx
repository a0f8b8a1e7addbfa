import type { JSX } from 'preact';
import { useLayoutEffect, useState } from 'preact/hooks';
import { downloadScript } from '../../saves/script-file.ts';
import { text } from '../../text/index.ts';
import { Button } from '../../ui/Button.tsx';
import { Dialog } from '../../ui/Dialog.tsx';
import { Notice } from '../../ui/Notice.tsx';
import { Code } from './Code.tsx';
import type { Draft } from './draft.ts';
import { Findings } from './Findings.tsx';
import { Scripts, scriptName } from './Scripts.tsx';
import { SyncRefusal } from './SyncRefusal.tsx';
import type { Workshop } from './workshop.ts';
import './editor.css';

export function Editor({ workshop }: { workshop: Workshop }): JSX.Element {
  const draft = workshop.desk.draft.value;
  return (
    <section class="code-editor" aria-label={text().workshop.parts.editor} hidden={!workshop.view.shows('editor')}>
      {draft ? (
        <OpenScript workshop={workshop} draft={draft} />
      ) : (
        <>
          <h2 class="visually-hidden">{text().workshop.scripts.heading}</h2>
          <Findings workshop={workshop} />
          <Scripts workshop={workshop} />
        </>
      )}
    </section>
  );
}

function OpenScript({ workshop, draft }: { workshop: Workshop; draft: Draft }): JSX.Element {
  const own = text().workshop;
  const words = own.editor;
  const { desk, bench, view } = workshop;
  const [choosing, setChoosing] = useState(false);
  const script = desk.scripts.find(draft.id);
  const inSight = view.shows('editor');
  useRunKey(inSight && !choosing ? workshop : null);

  return (
    <>
      <div class="code-bar">
        <div>
          <h2>{scriptName(script)}</h2>
          <Standing workshop={workshop} draft={draft} />
        </div>
        <Button size="bar" icon="cards" onClick={() => setChoosing(true)}>
          {own.scripts.heading}
        </Button>
        <Button
          size="bar"
          icon="download"
          onClick={() => downloadScript({ source: draft.source.value, game: script?.game ?? null })}
        >
          {words.export}
        </Button>
      </div>
      {desk.scripts.atRisk.value && <Notice tone="error">{words.atRisk}</Notice>}
      <SyncRefusal locker={workshop.locker} id={draft.id} />
      <Code key={draft.id} desk={desk} draft={draft} inSight={inSight} />
      <Findings workshop={workshop} />
      <div class="code-actions">
        <p class="soft">{words.keys}</p>
        <Button size="bar" icon="forward" title={words.playHint} onClick={() => void workshop.playInFull()}>
          {words.play}
        </Button>
        <Button size="bar" icon="tick" onClick={() => void desk.check()}>
          {words.check}
        </Button>
        <Button
          size="bar"
          tone="gold"
          icon="play"
          aria-busy={bench.dealing.value}
          aria-keyshortcuts="Control+Enter Meta+Enter"
          onClick={() => void workshop.runAndWatch()}
        >
          {words.run}
        </Button>
      </div>
      {choosing && (
        <Dialog title={own.scripts.heading} onClose={() => setChoosing(false)}>
          <Scripts workshop={workshop} onChosen={() => setChoosing(false)} />
        </Dialog>
      )}
    </>
  );
}

/** Its own component, so that a keystroke renders nothing else. */
function Standing({ workshop, draft }: { workshop: Workshop; draft: Draft }): JSX.Element {
  const words = text().workshop.editor;
  const subject = workshop.bench.seated.value?.subject;
  const onTable = subject?.is === 'script' && subject.id === draft.id && subject.source === draft.source.value;
  const saved = workshop.desk.scripts.atRisk.value ? words.notSaved : draft.unsaved ? words.saving : words.saved;
  return <p class="soft">{onTable ? saved : `${saved} · ${words.notRun}`}</p>;
}

/** Ctrl or Cmd with Enter runs the script wherever the focus is. So does S, which fingers press to save. */
function useRunKey(workshop: Workshop | null): void {
  useLayoutEffect(() => {
    if (!workshop) return undefined;
    const onKeyDown = (event: KeyboardEvent): void => {
      const { key, ctrlKey, metaKey, altKey, isComposing } = event;
      if (!(ctrlKey || metaKey) || altKey || isComposing || (key !== 'Enter' && key !== 's')) return;
      event.preventDefault();
      event.stopPropagation();
      if (!event.repeat) void workshop.runAndWatch();
    };
    addEventListener('keydown', onKeyDown, true);
    return () => removeEventListener('keydown', onKeyDown, true);
  }, [workshop]);
}
