import type { JSX } from 'preact';
import { useState } from 'preact/hooks';
import { oldestFirst } from '../../../shared/saves/result.ts';
import { statisticsOf, variantOf } from '../../../shared/saves/statistics.ts';
import type { Options } from '../../../shared/solitaire/engine/api.ts';
import type { ListedGame } from '../../saves/listed-games.ts';
import { resultsFor } from '../../saves/played.ts';
import { moduleText, text } from '../../text/index.ts';
import { Button } from '../../ui/Button.tsx';
import { Choice } from '../../ui/Choice.tsx';
import { Attempts } from './Attempts.tsx';
import { Chart } from './Chart.tsx';
import { type Figure, Figures } from './Figures.tsx';
import { NothingYet } from './NothingYet.tsx';
import type { StatsSite } from './site.ts';

const FIGURES: readonly Figure[] = ['played', 'won', 'streak', 'bestStreak', 'bestTime', 'bestMoves'];

const variantName = ({ labels }: ListedGame, options: Options = {}): string =>
  Object.entries(options)
    .map(([name, value]) => moduleText(labels?.[`${name}=${value}`] ?? String(value)))
    .join(' · ');

/** One choice of a game's options at a time, beginning with the one that was played last. */
export function GameStats({ module, site }: { module: ListedGame; site: StatsSite }): JSX.Element {
  const words = text().stats;
  const [chosen, choose] = useState<string>();
  const all = resultsFor(module.id).sort(oldestFirst);
  const play = words.play(moduleText(module.name));
  const latest = all.at(-1);
  if (!latest) return <NothingYet action={play} onAction={() => site.playChosen(module.id)} />;

  const variants = new Map(all.map(({ options }) => [variantOf(options), options]));
  const variant = chosen !== undefined && variants.has(chosen) ? chosen : variantOf(latest.options);
  const results = all.filter(({ options }) => variantOf(options) === variant);
  const figures = statisticsOf(results);
  const scored = figures.bestScore !== null;
  return (
    <>
      <div class="stats-choices">
        {variant !== '' && (
          <Choice
            label={words.variant}
            options={[...variants.keys()]
              .sort()
              .map((value) => ({ value, label: variantName(module, variants.get(value)) }))}
            value={variant}
            onChange={choose}
          />
        )}
        <Button tone="gold" icon="play" onClick={() => site.playChosen(module.id, variants.get(variant))}>
          {play}
        </Button>
      </div>
      <Figures of={figures} shown={scored ? [...FIGURES, 'bestScore', 'timePlayed'] : FIGURES} />
      <Chart key={`chart ${variant}`} results={results} scored={scored} />
      <Attempts key={`history ${variant}`} results={results} site={site} />
    </>
  );
}
