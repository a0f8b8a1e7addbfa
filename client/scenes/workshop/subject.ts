// What can be on the Workshop's table.
import sources from 'virtual:game-sources';
import { gameIdOf } from '../../../shared/saves/script.ts';
import emptyTable from '../../../shared/solitaire/scripts/empty-table.js?raw';
import { ScriptError } from '../../../shared/solitaire/scripts/fault.ts';
import type { ScriptToRun } from '../../sandbox/sandbox-dealer.ts';
import { text } from '../../text/index.ts';
import type { Subject } from './kept.ts';

export const EMPTY: Subject = { is: 'empty' };

/** Rejects with a `ScriptError` if the source cannot be had. */
export async function scriptOf(subject: Subject): Promise<ScriptToRun> {
  if (subject.is === 'empty') return { id: 'empty-table', source: emptyTable };
  if (subject.is === 'script') return { id: gameIdOf(subject.id), source: subject.source };
  const load = Object.hasOwn(sources, subject.id) ? sources[subject.id] : undefined;
  if (!load) throw new ScriptError({ message: text().table.noSuchGame(subject.id) });
  const source = await load().catch(() => {
    throw new ScriptError({ message: text().sandbox.cannotStart });
  });
  return { id: subject.id, source };
}
