import { Cat } from '../stage/Cat.tsx';
import { text } from '../text/index.ts';
import { Button } from '../ui/Button.tsx';
import { Panel } from '../ui/Panel.tsx';
import { Page } from './Page.tsx';

export function LoginNeeded({ room, onBack, onLogIn }: { room?: string; onBack(): void; onLogIn(): void }) {
  const words = text().packs;
  return (
    <Page heading={words.heading} back={words.back(room)} onBack={onBack}>
      <div class="pack-welcome">
        <Cat coat="soot" mood="waving" />
        <Panel>
          <h2>{words.ownQuestions}</h2>
          <p>{words.needsAccount}</p>
          <Button tone="gold" onClick={onLogIn}>
            {words.logIn}
          </Button>
        </Panel>
      </div>
    </Page>
  );
}
