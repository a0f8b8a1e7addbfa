import type { JSX } from 'preact';
import { useLayoutEffect, useRef } from 'preact/hooks';
import { games } from '../../../shared/solitaire/catalogue.ts';
import { moduleText, text } from '../../text/index.ts';
import { Button } from '../../ui/Button.tsx';
import { Select } from '../../ui/Select.tsx';
import { Prompt } from './Prompt.tsx';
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
  const subject = workshop.bench.seated.value?.subject ?? EMPTY;
  const bundled = games.map(({ id, name }) => ({ value: `game:${id}`, label: moduleText(name) }));
  const options = [
    { value: 'empty', label: words.emptyTable },
    ...bundled.sort((a, b) => a.label.localeCompare(b.label)),
  ];
  function choose(value: string): void {
    void workshop.deal(value === 'empty' ? EMPTY : { is: 'game', id: value.slice('game:'.length) });
  }
  const value = subject.is === 'game' ? `game:${subject.id}` : subject.is;
  return <Select label={words.subject} options={options} value={value} onChange={choose} />;
}
