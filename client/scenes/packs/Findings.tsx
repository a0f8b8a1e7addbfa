import { useMemo, useState } from 'preact/hooks';
import type { Skipped } from '../../../shared/riddler/import/problems.ts';
import type { Pack } from '../../../shared/riddler/pack.ts';
import { Pager } from '../../packs/Pager.tsx';
import { pageOf } from '../../packs/paging.ts';
import { text } from '../../text/index.ts';

/** More than this start folded, so that they do not bury the rest. */
const FEW_ROWS = 3;

export function SkippedRows({ rows }: { rows: readonly Skipped[] }) {
  const words = text().importing;
  const [wanted, setWanted] = useState(0);
  const { page, items } = pageOf(rows, wanted);
  if (rows.length === 0) return null;
  return (
    <details class="import-skipped" open={rows.length <= FEW_ROWS}>
      <summary>{words.skipped(rows.length)}</summary>
      <ul>
        {items.map((row, index) => (
          <li key={index}>
            <strong>{words.line(row)}:</strong> {words.reason(row.reason)} {row.excerpt && <q>{row.excerpt}</q>}
          </li>
        ))}
      </ul>
      <Pager count={rows.length} page={page} onTurn={setWanted} />
    </details>
  );
}

export function AsRead({ pack }: { pack: Pack }) {
  const words = text().importing;
  const all = useMemo(() => pack.levels.flatMap((level) => level.riddles.map((riddle) => ({ level, riddle }))), [pack]);
  const [wanted, setWanted] = useState(0);
  const { page, first, items } = pageOf(all, wanted);
  return (
    <section class="import-read">
      <h3>{words.asRead}</h3>
      <Pager count={all.length} page={page} onTurn={setWanted} />
      <ol start={first + 1}>
        {items.map(({ level, riddle }, index) => {
          const wrong = riddle.choices?.filter((choice) => !riddle.answers.includes(choice));
          const asides: [string, string | undefined][] = [
            [words.wrongChoices, wrong?.join(' · ')],
            [words.hint, riddle.hint],
            [words.explanation, riddle.explanation],
          ];
          return (
            <li key={riddle.id}>
              {level !== items[index - 1]?.level && <span class="tag">{level.name}</span>}
              <p lang={pack.lang}>{riddle.question}</p>
              <p lang={pack.lang} class="import-answers">
                {riddle.answers.join(' · ')}
              </p>
              {asides.map(
                ([name, aside]) =>
                  aside && (
                    <p key={name} class="field-hint">
                      {text().common.labelled(name, aside)}
                    </p>
                  ),
              )}
            </li>
          );
        })}
      </ol>
    </section>
  );
}
