import type { JSX } from 'preact';
import { useLayoutEffect, useRef, useState } from 'preact/hooks';
import { text } from '../../text/index.ts';
import { Button } from '../../ui/Button.tsx';
import { Select } from '../../ui/Select.tsx';
import { Prompt } from './Prompt.tsx';
import { scriptName } from './Scripts.tsx';
import { bundledGames } from './starters.ts';
import { EMPTY } from './subject.ts';
import type { Workshop } from './workshop.ts';
import './console.css';

export function Console({ workshop }: { workshop: Workshop }): JSX.Element {
  const { console: words, parts } = text().workshop;
  const { bench, transcript, view } = workshop;
  const log = useRef<HTMLDivElement>(null);
  const [entries, inSight] = [transcript.entries.value, view.shows('console')];

  useLayoutEffect(() => {
    if (!inSight) return;
    transcript.unread.value = 0;
    // A long answer, such as the help, is read from its beginning.
    const last = log.current?.querySelector<HTMLElement>('pre:last-child');
    log.current?.scrollTo({ top: last?.offsetTop ?? 0 });
  }, [entries, inSight]);

  return (
    <section class="console" aria-label={parts.console} hidden={!inSight}>
      <div class="console-bar">
        <span aria-hidden="true">{words.subject}</span>
        <SubjectChoice workshop={workshop} />
        <Button size="bar" onClick={() => transcript.clear()}>
          {words.clear}
        </Button>
      </div>
      {/* biome-ignore lint/a11y/noNoninteractiveTabindex: it scrolls, and so the keyboard must reach it. */}
      <div ref={log} class="console-log" role="log" aria-label={words.log} tabIndex={0}>
        <p class="console-welcome">{words.welcome}</p>
        {entries.map((entry) => (
          <pre key={entry} data-entry={entry.is}>
            {entry.text}
          </pre>
        ))}
      </div>
      <Prompt bench={bench} lines={transcript.lines.value} />
    </section>
  );
}

function SubjectChoice({ workshop }: { workshop: Workshop }): JSX.Element {
  const words = text().workshop.console;
  const { desk, bench } = workshop;
  const subject = bench.seated.value?.subject ?? EMPTY;
  const ids = new Set([desk.draft.value?.id, subject.is === 'script' ? subject.id : undefined]);
  const scripts = desk.scripts.list().filter(({ id }) => ids.has(id));
  const options = [
    { value: 'empty', label: words.emptyTable, seat: () => workshop.deal(EMPTY) },
    ...scripts.map((script) => ({
      value: `script:${script.id}`,
      label: words.script(scriptName(script)),
      seat: () => {
        desk.open(script);
        return workshop.run();
      },
    })),
    ...bundledGames().map(({ id, name }) => ({
      value: `game:${id}`,
      label: name,
      seat: () => workshop.deal({ is: 'game', id }),
    })),
  ];
  const [asked, setAsked] = useState<string | null>(null);
  async function choose(value: string): Promise<void> {
    setAsked(value);
    await options.find((option) => option.value === value)?.seat();
    setAsked((latest) => (latest === value ? null : latest));
  }
  const onTable = subject.is === 'empty' ? subject.is : `${subject.is}:${subject.id}`;
  return <Select label={words.subject} options={options} value={asked ?? onTable} onChange={choose} />;
}
