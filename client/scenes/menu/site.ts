import type { EntranceSite } from '../../entrance/site.ts';

export interface MenuSite extends EntranceSite {
  gameChosen(id: string): void;
  parlourChosen(): void;
  loginChosen(): void;
}
