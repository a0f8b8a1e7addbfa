// Records as files, to keep or to hand to a friend.
import type { GameRecord } from '../../shared/solitaire/engine/record.ts';

/** Some browsers read the link only after the click has returned. */
const LINK_LIFE_MS = 60_000;

/** The file is one line of JSON, so `neko-parlour replay` reads it too. */
export function downloadRecord(record: GameRecord): void {
  const link = document.createElement('a');
  link.href = URL.createObjectURL(new Blob([`${JSON.stringify(record)}\n`], { type: 'application/json' }));
  link.download = `${record.game}-${record.deal ?? 'position'}.json`;
  link.click();
  setTimeout(() => URL.revokeObjectURL(link.href), LINK_LIFE_MS);
}
