import { text } from '../text/index.ts';
import { Button } from '../ui/Button.tsx';
import { Select } from '../ui/Select.tsx';
import { PAGE_SIZE } from './paging.ts';
import './pager.css';

/** Shows nothing while everything fits on one page. */
export function Pager({ count, page, onTurn }: { count: number; page: number; onTurn(page: number): void }) {
  const words = text().packs.pager;
  const pages = Array.from({ length: Math.ceil(count / PAGE_SIZE) }, (_, value) => ({
    value,
    label: words.range(value * PAGE_SIZE + 1, Math.min(count, (value + 1) * PAGE_SIZE), count),
  }));
  if (pages.length < 2) return null;
  const isLast = page === pages.length - 1;
  return (
    <div class="pack-pager">
      <Button
        size="bar"
        icon="back"
        aria-label={words.previous}
        aria-disabled={page === 0}
        onClick={() => onTurn(page - 1)}
      />
      <Select label={words.page} options={pages} value={page} onChange={onTurn} />
      <Button
        size="bar"
        icon="forward"
        aria-label={words.next}
        aria-disabled={isLast}
        onClick={() => onTurn(page + 1)}
      />
    </div>
  );
}
