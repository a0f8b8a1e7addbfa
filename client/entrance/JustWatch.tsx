import { text } from '../text/index.ts';
import { Button } from '../ui/Button.tsx';
import type { EntranceSite } from './site.ts';

/** Enters a room with no name and no part in the game. */
export function JustWatch({ code, site }: { code: string; site: EntranceSite }) {
  const watch = () => site.roomChosen({ kind: 'join', code, as: 'watcher' });
  return <Button onClick={watch}>{text().entrance.justWatch}</Button>;
}
