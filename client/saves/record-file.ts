// Records as files, to keep or to hand to a friend.
import { scriptIdOf } from '../../shared/saves/script.ts';
import { findGame } from '../../shared/solitaire/catalogue.ts';
import { type GameRecord, parseRecord, RECORD_FORMAT, recordOf, replay } from '../../shared/solitaire/engine/record.ts';
import { RecordError } from '../../shared/solitaire/engine/start.ts';
import { download } from '../app/download.ts';
import { moduleText } from '../text/index.ts';

export const MAX_FILE_BYTES = 1_000_000;

/** The file is one line of JSON, so `neko-parlour replay` reads it too. */
export function downloadRecord(record: GameRecord): void {
  download(`${record.game}-${record.deal ?? 'position'}.json`, 'application/json', `${JSON.stringify(record)}\n`);
}

export type FileFault =
  { is: 'huge' | 'unreadable' | 'newer' } | { is: 'unknown-game'; game: string } | { is: 'damaged'; detail: string };

/** Checks and replays a file aside, so a bad one disturbs nothing. */
export async function readRecordFile(file: Blob): Promise<{ is: 'record'; record: GameRecord } | FileFault> {
  if (file.size > MAX_FILE_BYTES) return { is: 'huge' };
  let json: unknown;
  try {
    json = JSON.parse(await file.text());
  } catch {
    return { is: 'unreadable' };
  }
  if (typeof json !== 'object' || json === null) return { is: 'unreadable' };
  if ('format' in json && typeof json.format === 'number' && json.format > RECORD_FORMAT) return { is: 'newer' };
  if (!('game' in json)) return { is: 'unreadable' };
  try {
    const record = parseRecord(json);
    // Only the sandbox can replay a script's game.
    if (scriptIdOf(record.game)) return { is: 'record', record };
    const module = findGame(record.game);
    if (!module) return { is: 'unknown-game', game: record.game };
    if (record.rules > module.rules) return { is: 'newer' };
    return { is: 'record', record: recordOf(replay(module, record), record) };
  } catch (error) {
    if (error instanceof RecordError) return { is: 'damaged', detail: moduleText(error.text) };
    throw error;
  }
}
