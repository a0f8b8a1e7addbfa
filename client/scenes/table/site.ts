import type { Options } from '../../../shared/solitaire/engine/api.ts';

export interface TableSite {
  leave(): void;
  seeStatistics(): void;
  /** Without a number, chance picks the deal. */
  deal(options: Options, deal?: number): void;
}
