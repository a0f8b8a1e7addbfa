import { mayResume, signedIn } from '../../app/signed-in.ts';
import { useReply } from '../../app/use-reply.ts';
import { Pending } from '../../report/Pending.tsx';
import { text } from '../../text/index.ts';
import { Button } from '../../ui/Button.tsx';
import { Page } from '../../ui/Page.tsx';
import { Welcome } from '../../ui/Welcome.tsx';
import { Bests } from './Bests.tsx';
import { PastGames } from './PastGames.tsx';
import './history.css';

export interface HistorySite {
  menuChosen(): void;
  loginChosen(): void;
}

export function History({ site }: { site: HistorySite }) {
  const { history: words, stats } = text();
  const account = signedIn.value;
  return (
    <Page heading={words.heading} back={stats.menu} onBack={site.menuChosen}>
      {account || mayResume() ? <Kept key={account?.id} site={site} /> : <ForGuest site={site} />}
    </Page>
  );
}

function Kept({ site }: { site: HistorySite }) {
  const { reply, retry } = useReply('/api/results/history', {});
  const words = text().history;
  if (!reply?.ok) {
    return reply?.error === 'not-signed-in' ? <ForGuest site={site} /> : <Pending failure={reply} retry={retry} />;
  }
  if (reply.games.length === 0) {
    return (
      <Welcome heading={words.none} body={words.howToStart}>
        <Button tone="gold" onClick={site.menuChosen}>
          {words.findGame}
        </Button>
      </Welcome>
    );
  }
  return (
    <>
      <Bests />
      <PastGames games={reply.games} />
    </>
  );
}

function ForGuest({ site }: { site: HistorySite }) {
  const words = text().history;
  return (
    <Welcome heading={words.guest} body={words.accountKeeps}>
      <Button tone="gold" onClick={site.loginChosen}>
        {words.logIn}
      </Button>
    </Welcome>
  );
}
