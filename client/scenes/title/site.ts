import type { ServerTarget } from '../../app/handoff.ts';
import type { EntranceSite } from '../../entrance/site.ts';

export interface TitleSite extends EntranceSite {
  solitaireChosen(): void;
  loginChosen(target: Extract<ServerTarget, { kind: 'login' | 'create' }>): void;
}
