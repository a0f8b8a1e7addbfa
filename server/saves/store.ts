// An account's saves and results. Every change takes the next number of the account's ledger.
import type { SyncReply } from '../../shared/protocol/saves.ts';
import { outranks, resultSchema } from '../../shared/saves/result.ts';
import { type Slot, slotSchema, supersedes } from '../../shared/saves/save.ts';
import { type GameRecord, recordSchema } from '../../shared/solitaire/engine/record.ts';
import type { Database } from '../db/tables.ts';
import { withLedger } from './ledger.ts';
import { readScript, scriptsOf } from './script-store.ts';
import { putSlot } from './slots.ts';
import type { Verified } from './verify.ts';

export const ACCOUNT_LIMITS = { liveSaves: 200, results: 200_000 };
/** How many changes of each kind one reply brings. */
export const PAGE = 200;
export const SCRIPT_PAGE = 5;

const readSlot = (row: { slot: string }) => slotSchema.parse(JSON.parse(row.slot));
const readResult = (row: { result: string }) => resultSchema.parse(JSON.parse(row.result));
const savesOf = (db: Database, account: string) =>
  db.selectFrom('saves').select(['change', 'slot']).where('account_id', '=', account);
const resultsOf = (db: Database, account: string) =>
  db.selectFrom('solitaire_results').select(['change', 'result']).where('account_id', '=', account);

export type Receipt = Pick<SyncReply, 'saves' | 'results' | 'refused'>;

/** Keeps whatever supersedes or outranks the copy held, and returns the copies that now stand. */
export async function deposit(db: Database, account_id: string, saves: Slot[], games: Verified[]): Promise<Receipt> {
  const receipt: Receipt = { saves: [], results: [], refused: [] };
  if (saves.length + games.length === 0) return receipt;

  await withLedger(db, account_id, async (trx, ledger) => {
    for (const slot of saves) {
      const { id } = slot;
      const [held] = (await savesOf(trx, account_id).where('id', '=', id).execute()).map(readSlot);
      const live = ledger.live_saves + Number(Boolean(slot.record)) - Number(Boolean(held?.record));
      if (held && !supersedes(slot, held)) receipt.saves.push(held);
      else if (live > ACCOUNT_LIMITS.liveSaves) receipt.refused.push({ id, why: 'account-full' });
      else {
        ledger.live_saves = live;
        await putSlot(trx, account_id, ++ledger.changes, slot);
        receipt.saves.push(slot);
      }
    }

    for (const { result, record } of games) {
      const { id } = result;
      const [held] = (await resultsOf(trx, account_id).where('id', '=', id).execute()).map(readResult);
      if (held && !outranks(result, held)) receipt.results.push(held);
      else if (!held && ledger.results >= ACCOUNT_LIMITS.results) receipt.refused.push({ id, why: 'account-full' });
      else {
        if (!held) ledger.results++;
        const row = { change: ++ledger.changes, result: JSON.stringify(result), record: JSON.stringify(record) };
        await trx
          .insertInto('solitaire_results')
          .values({ account_id, id, ...row })
          .onConflict((clash) => clash.columns(['account_id', 'id']).doUpdateSet(row))
          .execute();
        receipt.results.push(result);
      }
    }
  });
  return receipt;
}

/** A page of the changes after `since`. */
export async function changesSince(db: Database, account: string, since: number): Promise<Omit<SyncReply, 'refused'>> {
  const ledger = await db.selectFrom('save_ledgers').select('changes').where('account_id', '=', account).execute();
  const latest = ledger[0]?.changes ?? 0;
  // A device that has seen more than there is was talking to this database before a backup was restored.
  const after = since > latest ? 0 : since;
  const saves = await savesOf(db, account).where('change', '>', after).orderBy('change').limit(PAGE).execute();
  const results = await resultsOf(db, account).where('change', '>', after).orderBy('change').limit(PAGE).execute();
  const scripts = await scriptsOf(db, account)
    .where('change', '>', after)
    .orderBy('change')
    .limit(SCRIPT_PAGE)
    .execute();

  const lastOfFullPages = [saves[PAGE - 1], results[PAGE - 1], scripts[SCRIPT_PAGE - 1]];
  const cursor = Math.min(latest, ...lastOfFullPages.map((row) => row?.change ?? latest));
  const onPage = ({ change }: { change: number }) => change <= cursor;
  return {
    cursor,
    more: cursor < latest,
    saves: saves.filter(onPage).map(readSlot),
    results: results.filter(onPage).map(readResult),
    scripts: scripts.filter(onPage).map(readScript),
  };
}

export async function findRecord(db: Database, account: string, id: string): Promise<GameRecord | null> {
  const found = db
    .selectFrom('solitaire_results')
    .select('record')
    .where('account_id', '=', account)
    .where('id', '=', id);
  const row = await found.executeTakeFirst();
  return row ? recordSchema.parse(JSON.parse(row.record)) : null;
}
