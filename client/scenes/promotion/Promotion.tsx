import type { ViewAt } from '../../../shared/riddler/view.ts';
import { lacquer, night } from '../../art/backdrops.ts';
import { Lives } from '../../room/Counters.tsx';
import { useRoom } from '../../room/context.ts';
import { Frame } from '../../room/Frame.tsx';
import { InLanguage } from '../../room/InLanguage.tsx';
import { LeaveButton } from '../../room/LeaveButton.tsx';
import { rankAfter } from '../../room/ranks.ts';
import { StepButton } from '../../room/StepButton.tsx';
import { TimerRing } from '../../room/TimerRing.tsx';
import { Petals } from '../../stage/Petals.tsx';
import { text } from '../../text/index.ts';
import { Logo } from '../../ui/Logo.tsx';
import { Panel } from '../../ui/Panel.tsx';
import { Ladder } from './Ladder.tsx';
import { Portrait } from './Portrait.tsx';
import './promotion.css';

type Verdict = ViewAt<'verdict'>;

export function Promotion({ view }: { view: Verdict }) {
  const { visit } = useRoom();
  const { code, game, level, outcome, you } = view;
  const words = text().promotion;
  const promoted = outcome === 'promoted';
  const summary = words.summary[outcome](view.tally, you.name);
  const rank = rankAfter(you.promotions, view.pack);
  const news = [words.title[outcome], summary, words.rank(rank.name), outlook(view)].join('\n');
  const dismiss = () => visit.command({ name: 'room:dismiss-verdict', input: { code, game, level } });
  return (
    <Frame key={level} backdrop={promoted ? lacquer : night} class={`promotion promotion-${outcome}`} news={news}>
      <div class="promotion-corners">
        {view.timer && <TimerRing timer={view.timer} />}
        <LeaveButton />
      </div>
      <header class="promotion-head">
        <Logo as="h1">{words.title[outcome]}</Logo>
        <p>{summary}</p>
      </header>
      <Portrait coat={you.coat} promoted={promoted} />
      <Panel class="promotion-panel">
        <h2>
          <InLanguage part={rank.name} lang={rank.lang} within={words.rank} />
        </h2>
        <Ladder pack={view.pack} reached={you.promotions} />
        <p class="promotion-outlook">
          {!promoted && <Lives lives={you.lives} of={view.settings.lives} />}
          {outlook(view)}
        </p>
        <Companions companions={view.companions} />
      </Panel>
      <StepButton main class="promotion-continue" spent={visit.unsent.value.length > 0} onPress={dismiss}>
        {onward(view)}
      </StepButton>
      {promoted && <Petals />}
    </Frame>
  );
}

function Companions({ companions: { cats, total } }: Pick<Verdict, 'companions'>) {
  const { promotion, room } = text();
  const names = cats.map(({ name }) => name);
  return total > 0 ? <p class="soft">{promotion.companions(room.names(names, total))}</p> : null;
}

function outlook({ outcome, nextLevel, you }: Verdict): string {
  const words = text().promotion;
  if (outcome === 'missed') return words.lifeLost(you.lives);
  if (outcome === 'out') return nextLevel === null ? words.gameOver : words.stayAndWatch;
  return nextLevel === null ? words.lastLevel : words.trickier;
}

function onward({ outcome, nextLevel }: Verdict): string {
  const words = text().promotion;
  if (nextLevel === null) return words.results;
  return outcome === 'out' ? words.watch(nextLevel) : words.play(nextLevel);
}
