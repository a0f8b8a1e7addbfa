// A report as a table with a row for each player: their totals, a 1 or 0 for each riddle, then each riddle's detail.
import type { Cell } from './csv.ts';
import type { GameReport, Mark, PlayerReport } from './report.ts';

type Total = 'place' | 'name' | 'rank' | 'score' | 'right' | 'offered' | 'percent';
type Detail = 'typed' | 'outcome' | 'points' | 'seconds' | 'hint';

/** The sheet's own words, in the reader's language. Riddles are numbered through the whole game, from 1. */
export interface SheetWords {
  totals: Record<Total, string>;
  mark(number: number, question: string): string;
  details: Record<Detail, (number: number, answer: string) => string>;
  outcome(mark: Mark): string;
  rank(promotions: number): string;
}

interface Column {
  heading: string;
  cell(player: PlayerReport): Cell;
}

/** A skipped riddle keeps its number and has no columns. One that a player was not offered leaves their cells empty. */
export function markSheet({ riddles }: GameReport, words: SheetWords): Column[] {
  const total = (name: Total, cell: Column['cell']): Column => ({ heading: words.totals[name], cell });
  const ofRiddle = (index: number, heading: string, cell: (mark: Mark) => Cell): Column => ({
    heading,
    cell: ({ marks }) => (marks[index] ? cell(marks[index]) : null),
  });
  const played = [...riddles.entries()].filter(([, { skipped }]) => !skipped);
  return [
    total('place', ({ place }) => place),
    total('name', ({ name }) => name),
    total('rank', ({ promotions }) => words.rank(promotions)),
    total('score', ({ score }) => score),
    total('right', ({ right }) => right),
    total('offered', ({ offered }) => offered),
    total('percent', ({ right, offered }) => (offered > 0 ? Math.round((100 * right) / offered) : null)),
    ...played.map(([index, { question }]) =>
      ofRiddle(index, words.mark(index + 1, question), ({ outcome }) => Number(outcome === 'right')),
    ),
    ...played.flatMap(([index, { answer }]) => {
      const detail = (name: Detail, cell: (mark: Mark) => Cell) =>
        ofRiddle(index, words.details[name](index + 1, answer), cell);
      return [
        detail('typed', ({ text }) => text),
        detail('outcome', words.outcome),
        detail('points', ({ points }) => points),
        detail('seconds', ({ ms }) => (ms === null ? null : Math.round(ms / 100) / 10)),
        detail('hint', ({ hinted }) => Number(hinted)),
      ];
    }),
  ];
}
