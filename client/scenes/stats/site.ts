import type { Result } from '../../../shared/saves/result.ts';

export interface StatsSite {
  menuChosen(): void;
  /** Without a game, the overview. */
  statsChosen(game?: string): void;
  playChosen(game: string): void;
  watchChosen(result: Result): void;
  exportChosen(result: Result): void;
  dealAgainChosen(result: Result): void;
  fileChosen(file: File): void;
}
