import { signedIn } from '../../app/signed-in.ts';
import { useReply } from '../../app/use-reply.ts';
import { InLanguage } from '../../room/InLanguage.tsx';
import { rankAfter } from '../../room/ranks.ts';
import { text } from '../../text/index.ts';
import { linkTo } from './links.ts';
import type { MenuSite } from './site.ts';

/** The way to the riddle history. Once an account has earned a promotion, the link is its best rank. */
export function HistoryLink({ site }: { site: MenuSite }) {
  const account = signedIn.value;
  return <a {...linkTo({ scene: 'history' }, site)}>{account ? <BestRank key={account.id} /> : text().history.link}</a>;
}

function BestRank() {
  const { reply } = useReply('/api/results/bests', {});
  const words = text().history;
  const best = reply?.ok ? reply.bests[0] : undefined;
  if (!best?.finish.promotions) return words.link;
  const rank = rankAfter(best.finish.promotions, best.pack);
  return <InLanguage part={rank.name} lang={rank.lang} within={words.best} />;
}
