import type { Result } from '../../../shared/saves/result.ts';
import type { Options } from '../../../shared/solitaire/engine/api.ts';

export interface StatsSite {
  menuChosen(): void;
  /** Without a game, the overview. */
  statsChosen(game?: string): void;
  playChosen(game: string, options?: Options): void;
  watchChosen(result: Result): void;
  exportChosen(result: Result): void;
  dealAgainChosen(result: Result): void;
  fileChosen(file: File): void;
}
