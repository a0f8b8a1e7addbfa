import { useReply } from '../../app/use-reply.ts';
import { avatar } from '../../art/cat.ts';
import { Pending } from '../../report/Pending.tsx';
import { rankAfter } from '../../room/ranks.ts';
import { text } from '../../text/index.ts';
import { Picture } from '../../ui/Picture.tsx';

const PROUD = avatar('calico', 'pleased');

/** Packs have their own ladders, so each has its own best, shown with the levels that earned it. */
export function Bests() {
  const { reply, retry } = useReply('/api/results/bests', {});
  const words = text().history;
  if (!reply?.ok) return <Pending failure={reply} retry={retry} />;
  if (reply.bests.length === 0) return null;
  return (
    <section class="history-bests on-dark" aria-labelledby="history-bests">
      <h2 id="history-bests">{words.bests}</h2>
      <ul>
        {reply.bests.map(({ pack, finish, endedAt }) => {
          const rank = rankAfter(finish.promotions, pack);
          return (
            <li key={endedAt}>
              <Picture drawing={PROUD} />
              <div>
                <strong lang={rank.lang}>{rank.name}</strong>
                <p lang={pack.lang}>{pack.title}</p>
                <p class="soft">{words.earned(finish.promotions, pack, finish.score)}</p>
              </div>
            </li>
          );
        })}
      </ul>
    </section>
  );
}
