import type { Pack } from '../../../shared/riddler/pack.ts';
import type { Failure } from '../../app/packets.ts';

/** A pack as the list shows it. One that was never saved exists only as a draft on this device. */
export interface Entry {
  id: string;
  title: string;
  lang: string;
  riddles: number;
  levels: number;
  state: 'built-in' | 'saved' | 'edited' | 'never-saved';
}

export interface PacksSite {
  backChosen(): void;
  newChosen(): void;
  hostChosen(entry: Entry): void;
  editChosen(entry: Entry): void;
  copyChosen(entry: Entry): void;
  exportChosen(entry: Entry): void;
  deleteChosen(entry: Entry): void;
  /** Resolves to why it could not be saved, if it could not. */
  imported(id: string, pack: Pack): Promise<Failure | null>;
}
