import { useState } from 'preact/hooks';
import { useReply } from '../app/use-reply.ts';
import { ReportDialog } from '../report/ReportDialog.tsx';
import { text } from '../text/index.ts';
import { Button } from '../ui/Button.tsx';
import { useRoom } from './context.ts';
import './last-results.css';

/** A button to the room's earlier games, for those who had a seat in one. */
export function LastResults() {
  return useRoom().visit.view.game > 1 ? <EarlierGames /> : null;
}

function EarlierGames() {
  const { code, game, you } = useRoom().visit.view;
  const { reply } = useReply('/api/results/report', { code });
  const [open, setOpen] = useState(false);
  // After any other failure the dialog can say what is wrong, and try again.
  if (!reply || (!reply.ok && reply.error === 'no-such-results')) return null;
  const latest = reply.ok ? reply.report.game : game - 1;
  return (
    <>
      <Button size="bar" icon="chart" class="last-results" aria-haspopup="dialog" onClick={() => setOpen(true)}>
        {text().report.last}
      </Button>
      {open && (
        <ReportDialog code={code} game={latest} projected={you.role !== 'player'} onClose={() => setOpen(false)} />
      )}
    </>
  );
}
