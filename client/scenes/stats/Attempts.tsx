import type { JSX } from 'preact';
import { useState } from 'preact/hooks';
import type { Result } from '../../../shared/saves/result.ts';
import { text } from '../../text/index.ts';
import { Button } from '../../ui/Button.tsx';
import { classes } from '../../ui/classes.ts';
import { Icon } from '../../ui/Icon.tsx';
import { Panel } from '../../ui/Panel.tsx';
import { timeOrNone } from './Figures.tsx';
import type { StatsSite } from './site.ts';
import './attempts.css';

const PAGE = 10;

/** Lists the latest first. `results` come oldest first. */
export function Attempts({ results, site }: { results: readonly Result[]; site: StatsSite }): JSX.Element {
  const words = text().stats;
  const [asked, turnTo] = useState(1);
  const pages = Math.ceil(results.length / PAGE);
  const page = Math.min(asked, pages);
  const shown = [...results].reverse().slice((page - 1) * PAGE, page * PAGE);
  return (
    <Panel class="attempts">
      <h2>{words.history}</h2>
      <ol>
        {shown.map((result) => (
          <Row key={result.id} result={result} site={site} />
        ))}
      </ol>
      {pages > 1 && (
        <nav aria-label={words.history}>
          <Button size="bar" aria-disabled={page === 1} onClick={() => turnTo(page - 1)}>
            {words.newer}
          </Button>
          <p aria-live="polite">{words.page(page, pages)}</p>
          <Button size="bar" aria-disabled={page === pages} onClick={() => turnTo(page + 1)}>
            {words.older}
          </Button>
        </nav>
      )}
    </Panel>
  );
}

function Row({ result, site }: { result: Result; site: StatsSite }): JSX.Element {
  const words = text().stats;
  const { id, won, deal, moves, score, helped } = result;
  const outcome = [won ? words.won : words.givenUp, deal !== undefined && words.deal(deal)];
  const details = [
    timeOrNone(result.elapsedMs),
    words.moves(moves),
    score !== null && words.points(score),
    helped && words.helped,
  ];
  const button = { size: 'bar', 'aria-describedby': `outcome-${id}` } as const;
  return (
    <li>
      <span class={classes('attempts-badge', won && 'attempts-won')}>
        <Icon name={won ? 'star' : 'cross'} filled={won} />
      </span>
      <div class="attempts-words">
        <h3 id={`outcome-${id}`}>{outcome.filter(Boolean).join(' · ')}</h3>
        <p>{details.filter(Boolean).join(' · ')}</p>
        <p class="soft">{words.when(result.finishedAt)}</p>
      </div>
      <div class="attempts-actions">
        <Button {...button} icon="play" onClick={() => site.watchChosen(result)}>
          {words.watch}
        </Button>
        <Button {...button} icon="restart" onClick={() => site.dealAgainChosen(result)}>
          {words.dealAgain}
        </Button>
        <Button {...button} icon="download" onClick={() => site.exportChosen(result)}>
          {words.export}
        </Button>
      </div>
    </li>
  );
}
