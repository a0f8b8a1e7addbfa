import type { ViewAt } from '../../../shared/riddler/view.ts';
import { lanternString, night } from '../../art/backdrops.ts';
import { useRoom } from '../../room/context.ts';
import { Frame } from '../../room/Frame.tsx';
import { InLanguage } from '../../room/InLanguage.tsx';
import { rankAfter } from '../../room/ranks.ts';
import { Standings } from '../../room/Standings.tsx';
import { StepButton } from '../../room/StepButton.tsx';
import type { Visit } from '../../room/visit.ts';
import { Well } from '../../room/Well.tsx';
import { Art } from '../../stage/Art.tsx';
import { Petals } from '../../stage/Petals.tsx';
import { text } from '../../text/index.ts';
import { classes } from '../../ui/classes.ts';
import { Logo } from '../../ui/Logo.tsx';
import { Podium } from './Podium.tsx';
import './results.css';

export interface ResultsSite {
  hostAgain(): void;
}

export function Results({ visit, site }: { visit: Visit<ViewAt<'results'>>; site: ResultsSite }) {
  const { view } = visit;
  const { you, place, players, standings } = view;
  const { leave } = useRoom();
  const words = text().results;
  const title = words.title[ending(view)];
  const rank = rankAfter(you.promotions, view.pack);
  const summary = (rankName: string) =>
    `${players > 1 && place !== null ? words.place(place, players) : ''} ${words.summary(rankName, you.score)}`.trim();
  return (
    <Frame
      backdrop={night}
      class={classes('results', players > 1 && 'results-in-company')}
      news={`${title}\n${summary(rank.name)}`}
    >
      <Art of={lanternString} class="results-lanterns" />
      <div class="results-honours">
        <header>
          <Logo as="h1" tone="gold">
            {title}
          </Logo>
          <p>
            <InLanguage part={rank.name} lang={rank.lang} within={summary} />
          </p>
        </header>
        <Podium standings={standings} />
      </div>
      <div class="results-side">
        {players > 1 && (
          <Well label={words.standings} class="results-standings">
            <h2>
              {words.standings} <span class="soft">{words.order}</span>
            </h2>
            <Standings best={standings} place={place} />
          </Well>
        )}
        <div class="results-actions">
          <StepButton onPress={leave}>{words.home}</StepButton>
          <StepButton main onPress={site.hostAgain}>
            {words.hostAgain}
          </StepButton>
        </div>
      </div>
      {standings.some(({ score }) => score > 0) && <Petals />}
    </Frame>
  );
}

function ending({ players, place, standings, you }: ViewAt<'results'>) {
  if (you.score === 0 || place !== 1) return 'other';
  if (players === 1) return 'alone';
  return standings[1]?.place === 1 ? 'shared' : 'won';
}
