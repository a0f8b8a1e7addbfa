import type { JSX } from 'preact';
import { useState } from 'preact/hooks';
import type { Result } from '../../../shared/saves/result.ts';
import { text } from '../../text/index.ts';
import { Choice } from '../../ui/Choice.tsx';
import { Panel } from '../../ui/Panel.tsx';
import { timeOrNone } from './Figures.tsx';
import './chart.css';

const GAMES = { least: 12, most: 30 };
/** In hundredths of the height, so that a game worth nothing can still be seen. */
const SHORTEST_BAR = 2;

type Measure = 'elapsedMs' | 'moves' | 'score';

/** A bar for each of the latest games: solid for a win and hollow otherwise. `results` come oldest first. */
export function Chart({ results, scored }: { results: readonly Result[]; scored: boolean }): JSX.Element {
  const words = text().stats;
  const [measure, setMeasure] = useState<Measure>('elapsedMs');
  const measures: Measure[] = scored ? ['elapsedMs', 'moves', 'score'] : ['elapsedMs', 'moves'];
  const spell = measure === 'elapsedMs' ? timeOrNone : words.number;

  const games = results.slice(-GAMES.most).map((result) => ({ ...result, value: result[measure] ?? 0 }));
  const values = games.map(({ value }) => value);
  const [low, high] = [Math.min(...values), Math.max(...values)];
  const [floor, ceiling] = [Math.min(0, low), Math.max(0, high)];
  const yOf = (value: number): number => 100 - (100 * (value - floor)) / (ceiling - floor || 1);
  const step = 100 / Math.max(GAMES.least, games.length);
  const wins = games.filter(({ won }) => won).length;

  return (
    <Panel class="chart">
      <h2>{words.recent(games.length)}</h2>
      <Choice
        label={words.chartShows}
        labelHidden
        options={measures.map((value) => ({ value, label: words.measures[value] }))}
        value={measure}
        onChange={setMeasure}
      />
      <div class="chart-scale soft" aria-hidden="true">
        <span>{spell(ceiling)}</span>
        <span>{spell(floor)}</span>
      </div>
      <svg
        role="img"
        aria-label={words.chartSummary(words.measures[measure], games.length, wins, spell(low), spell(high))}
      >
        {[0, 50, 100].map((y) => (
          <line key={y} class="chart-rule" x2="100%" y1={`${y}%`} y2={`${y}%`} />
        ))}
        {games.map(({ id, won, value, finishedAt }, index) => {
          const height = Math.max(SHORTEST_BAR, Math.abs(yOf(value) - yOf(0)));
          return (
            <rect
              key={id}
              class={won ? 'chart-won' : 'chart-lost'}
              x={`${(index + 0.17) * step}%`}
              y={`${value < 0 ? yOf(0) : yOf(0) - height}%`}
              width={`${0.66 * step}%`}
              height={`${height}%`}
              rx="3"
            >
              <title>{[won ? words.won : words.givenUp, spell(value), words.when(finishedAt)].join(' · ')}</title>
            </rect>
          );
        })}
        <line class="chart-zero" x2="100%" y1={`${yOf(0)}%`} y2={`${yOf(0)}%`} />
      </svg>
      <p class="chart-key" aria-hidden="true">
        <span class="chart-won">{words.won}</span>
        <span class="chart-lost">{words.givenUp}</span>
      </p>
    </Panel>
  );
}
