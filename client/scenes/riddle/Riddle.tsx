import { night } from '../../art/backdrops.ts';
import { moon, sparkle } from '../../art/ornaments.ts';
import { Frame } from '../../room/Frame.tsx';
import { TimerRing } from '../../room/TimerRing.tsx';
import { TopBar } from '../../room/TopBar.tsx';
import type { Visit } from '../../room/visit.ts';
import { Art } from '../../stage/Art.tsx';
import { Cat } from '../../stage/Cat.tsx';
import { text } from '../../text/index.ts';
import { classes } from '../../ui/classes.ts';
import { Answering } from './Answering.tsx';
import { Card } from './Card.tsx';
import { Company } from './Company.tsx';
import { Onward } from './Onward.tsx';
import { attemptOf, moodOf, newsOf, type RiddleView } from './steps.ts';
import './riddle.css';

const MOON = moon();
const SPARKLE = sparkle();

export function Riddle({ visit }: { visit: Visit<RiddleView> }) {
  const { view } = visit;
  const riddle = `${view.level}.${view.number}`;
  const company = view.step !== 'asking' && view.players > 1;
  const layout = classes('riddle', `riddle-${view.step}`, company && 'riddle-in-company');
  return (
    <Frame backdrop={night} class={layout} news={newsOf(view)}>
      <TopBar tally={view.tally} />
      <div class="riddle-body">
        <div class="riddle-main">
          <Perch view={view} />
          <Card key={`${riddle} ${view.step === 'reveal'}`} view={view} />
        </div>
        <div class="riddle-side" key={riddle}>
          {company && <Company view={view} />}
          {view.step === 'asking' ? <Answering view={view} /> : <Onward view={view} />}
        </div>
      </div>
    </Frame>
  );
}

/** The cat looks over the card, between the riddle's number and its clock. It has whatever height is spare. */
function Perch({ view }: { view: RiddleView }) {
  return (
    <div class={classes('perch', attemptOf(view) !== null && 'perch-ribboned')}>
      <div class="perch-scenery">
        <Art of={MOON} class="perch-moon" />
        <Art of={SPARKLE} class="perch-sparkle" />
        <Art of={SPARKLE} class="perch-sparkle" />
        <Cat mood={moodOf(view)} />
      </div>
      <h2 class="tag">{text().riddle.number(view.number, view.count)}</h2>
      {view.timer && <TimerRing timer={view.timer} urgent={view.step === 'asking'} />}
    </div>
  );
}
