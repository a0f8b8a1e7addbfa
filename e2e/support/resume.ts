import type { Page } from '@playwright/test';
import { idOf, saveOf } from '../../shared/saves/testing/samples.ts';
import { leaveInStorage } from './saves.ts';
import { Player } from './table.ts';

/** Sits down at a record's position, as a guest who had left that game unfinished. */
export async function resume(page: Page, record, how = {}) {
  const slot = saveOf(1, { [idOf(1)]: 1 }, record);
  await leaveInStorage(page, { [`save:guest:${slot.id}`]: { format: 1, slot, synced: false } });
  return new Player(page).open(`/play/${record.game}`, how);
}
