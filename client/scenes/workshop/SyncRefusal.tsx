import { untracked } from '@preact/signals';
import type { JSX } from 'preact';
import { useMemo } from 'preact/hooks';
import type { Locker } from '../../saves/locker.ts';
import { text } from '../../text/index.ts';
import { Notice } from '../../ui/Notice.tsx';

/** Why the account would not take a script. */
export function SyncRefusal({ locker: { sync, scripts }, id }: { locker: Locker; id: string }): JSX.Element | null {
  const [state, why] = [sync?.state.value, sync?.refusal.value];
  // Judged only as a sync ends, since every edit is unsent for a moment.
  const leftBehind = useMemo(() => untracked(() => scripts.unsent().some((slot) => slot.id === id)), [state, id]);
  if (!leftBehind || (why !== 'scripts-full' && why !== 'script-too-long')) return null;
  return <Notice tone="error">{text().workshop.editor.refused[why]}</Notice>;
}
