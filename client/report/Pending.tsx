import type { Failure } from '../app/packets.ts';
import { text } from '../text/index.ts';
import { Button } from '../ui/Button.tsx';
import { Notice } from '../ui/Notice.tsx';

/** What stands in for a reply that has not come, or has failed. */
export function Pending({ failure, retry }: { failure: Failure | null; retry(): void }) {
  const words = text().report;
  if (!failure) return <p role="status">{words.loading}</p>;
  return (
    <>
      <Notice tone="error">{text().failure(failure)}</Notice>
      {failure.error !== 'no-such-results' && <Button onClick={retry}>{words.retry}</Button>}
    </>
  );
}
