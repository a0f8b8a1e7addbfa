// Lines to try, each of which builds on the one before.
import type { Session } from '../../../shared/solitaire/scripts/session.ts';
import type { Subject } from './kept.ts';

const ON_EMPTY_TABLE = [
  "const pile = table.pile('mine', { fan: 'down', ...kit.free })",
  'table.transfer({ cards: stock.cards.slice(-5), to: pile, faceUp: true })',
  'pile.x = 3',
  "const aces = table.pile('aces', { at: [1.5, 0], fan: 'down', ...kit.free })",
  "table.transfer({ cards: cards('AS AH AC AD'), to: aces, faceUp: true })",
  'moves()',
  "play('aces>mine')",
];

const ON_A_GAME = ['moves()', 'play(moves()[0])', 'table', 'table.turnUp(...piles.flatMap((pile) => pile.cards))'];

/** The first that has not been run on this table. */
export function nextExample(subject: Subject | undefined, session: Session | undefined): string | null {
  if (!subject) return null;
  const run = new Set(session?.steps.map((step) => step.did === 'run' && step.line));
  return (subject.is === 'empty' ? ON_EMPTY_TABLE : ON_A_GAME).find((line) => !run.has(line)) ?? null;
}
