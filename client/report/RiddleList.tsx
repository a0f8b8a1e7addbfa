import type { ComponentChildren } from 'preact';
import type { GameReport, RiddleReport } from '../../shared/riddler/results/report.ts';
import { text } from '../text/index.ts';

/** How the room did on each riddle. */
export function RiddleList({ report, typed }: { report: GameReport; typed: boolean }) {
  const words = text().report;
  return (
    <RiddleRows report={report}>
      {({ solved, offered, mistakes }) => (
        <>
          <p class="report-solved">
            <span class="report-bar" style={{ '--share': offered > 0 ? solved / offered : 0 }} />
            {words.solved(solved, offered)}
          </p>
          {typed && mistakes.length > 0 && (
            <p class="report-mistakes">
              <span class="soft">{words.mistakes}</span>
              {mistakes.map((mistake) => (
                <span key={mistake.text} class="report-chip">
                  <bdi lang={report.pack.lang}>{mistake.text}</bdi>
                  {mistake.count > 1 && ` ×${mistake.count}`}
                </span>
              ))}
            </p>
          )}
        </>
      )}
    </RiddleRows>
  );
}

interface RiddleRowsProps {
  report: GameReport;
  /** What to say under a riddle that was not skipped. */
  children(riddle: RiddleReport, index: number): ComponentChildren;
}

/** Each riddle with its answer, numbered as in the mark sheet. */
export function RiddleRows({ report: { riddles, pack }, children: about }: RiddleRowsProps) {
  const words = text().report;
  return (
    <ol class="report-riddles">
      {riddles.map((riddle, index) => (
        <li key={index}>
          <span class="report-number">{index + 1}</span>
          <p lang={pack.lang}>{riddle.question}</p>
          <p class="report-answer">
            <span class="soft">{words.answer}</span> <strong lang={pack.lang}>{riddle.answer}</strong>
          </p>
          {riddle.skipped ? <p class="soft">{words.skipped}</p> : about(riddle, index)}
        </li>
      ))}
    </ol>
  );
}
