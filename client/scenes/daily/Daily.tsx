import { useLayoutEffect, useState } from 'preact/hooks';
import type { Day } from '../../../shared/daily/days.ts';
import type { DailyGame } from '../../../shared/daily/deals.ts';
import type { Failure } from '../../app/packets.ts';
import type { DeviceDaily } from '../../daily/device-daily.ts';
import { featuredOn } from '../../daily/games.ts';
import { useToday } from '../../daily/today.ts';
import { locker } from '../../saves/player.ts';
import { text } from '../../text/index.ts';
import { Button } from '../../ui/Button.tsx';
import { Notice } from '../../ui/Notice.tsx';
import { Page } from '../../ui/Page.tsx';
import { Calendar } from './Calendar.tsx';
import { GameTabs } from './GameTabs.tsx';
import { Leaderboard } from './Leaderboard.tsx';
import type { DailySite } from './site.ts';
import { TodaysDeal } from './TodaysDeal.tsx';
import './daily.css';

interface DailyProps {
  /** The game that the address names, if it names one of the five. */
  asked?: DailyGame;
  site: DailySite;
}

export function Daily({ asked, site }: DailyProps) {
  const daily = locker.value?.daily;
  return (
    <Page heading={text().daily.heading} back={text().stats.menu} onBack={site.menuChosen}>
      {daily && <Deals key={daily.account} daily={daily} asked={asked} site={site} />}
    </Page>
  );
}

function Deals({ daily, asked, site }: DailyProps & { daily: DeviceDaily }) {
  const today = useToday();
  const { failure, retries, retry } = useRefresh(daily, today);
  const [game, setGame] = useState(asked ?? featuredOn(today, daily.wonOn(today)));
  const [earlierDay, setEarlierDay] = useState<Day | null>(null);
  const day = earlierDay ?? today;

  function choose(next: DailyGame) {
    setGame(next);
    site.gameChosen(next);
  }

  return (
    <>
      {failure && (
        <div class="daily-trouble">
          <Notice tone="error">
            {failure.error === 'unreachable' ? text().daily.offline : text().failure(failure)}
          </Notice>
          <Button onClick={retry}>{text().report.retry}</Button>
        </div>
      )}
      <GameTabs daily={daily} today={today} chosen={game} onChoose={choose} />
      <div class="daily-panels">
        <TodaysDeal key={game} daily={daily} today={today} game={game} site={site} />
        {/* It is read again when a win has been sent, and when the connection may be back. */}
        <Leaderboard
          key={`${daily.ticket(day, game)?.outcome.is} ${retries}`}
          day={day}
          isToday={day === today}
          game={game}
        />
        <Calendar daily={daily} today={today} chosen={day} onChoose={(to) => setEarlierDay(to < today ? to : null)} />
      </div>
    </>
  );
}

/** Asks the server on arrival, on a new day, when the network returns, and on `retry`. */
function useRefresh(daily: DeviceDaily, today: Day) {
  const [failure, setFailure] = useState<Failure | null>(null);
  const [retries, setRetries] = useState(0);
  const retry = () => setRetries(retries + 1);
  useLayoutEffect(() => {
    const wanted = new AbortController();
    void daily.sendAll();
    void daily.refresh().then((failed) => wanted.signal.aborted || setFailure(failed));
    addEventListener('online', retry, { signal: wanted.signal });
    return () => wanted.abort();
  }, [daily, today, retries]);
  return { failure, retries, retry };
}
