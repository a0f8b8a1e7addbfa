import { text } from '../text/index.ts';
import { Button } from '../ui/Button.tsx';
import { Page } from '../ui/Page.tsx';
import { Welcome } from '../ui/Welcome.tsx';

export function LoginNeeded({ room, onBack, onLogIn }: { room?: string; onBack(): void; onLogIn(): void }) {
  const words = text().packs;
  return (
    <Page heading={words.heading} back={words.back(room)} onBack={onBack}>
      <Welcome heading={words.ownQuestions} body={words.needsAccount}>
        <Button tone="gold" onClick={onLogIn}>
          {words.logIn}
        </Button>
      </Welcome>
    </Page>
  );
}
