import { useState } from 'preact/hooks';
import { DownloadButton } from '../../report/DownloadButton.tsx';
import { ReportDialog } from '../../report/ReportDialog.tsx';
import { useRoom } from '../../room/context.ts';
import { StepButton } from '../../room/StepButton.tsx';
import { text } from '../../text/index.ts';
import { Button } from '../../ui/Button.tsx';

export interface ResultsSite {
  hostOwnGame(): void;
}

/** The report, and the ways on. */
export function Actions({ site }: { site: ResultsSite }) {
  const { visit, leave } = useRoom();
  const { code, game, you, host } = visit.view;
  const { results: words, report } = text();
  const [reading, setReading] = useState(false);
  const playAgain = () => visit.command({ name: 'room:play-again', input: { code, game } });
  return (
    <div class="results-actions">
      <Button icon="chart" aria-haspopup="dialog" onClick={() => setReading(true)}>
        {report.open}
      </Button>
      <DownloadButton code={code} game={game} />
      {you.role !== 'screen' && <StepButton onPress={leave}>{words.home}</StepButton>}
      {you.host && (
        <StepButton main onPress={playAgain}>
          {words.playAgain}
        </StepButton>
      )}
      {!you.host && you.role === 'player' && <StepButton onPress={site.hostOwnGame}>{words.hostOwn}</StepButton>}
      {!you.host && host.present && <p class="soft">{words.mayPlayAgain(host.name)}</p>}
      {reading && (
        <ReportDialog code={code} game={game} projected={you.role !== 'player'} onClose={() => setReading(false)} />
      )}
    </div>
  );
}
