// The suite's message catalogue: each fault that it can find, told so that a beginner can put it right.
import { ReadOnlyError, RestlessError } from '../engine/errors.ts';
import type { Arrangement } from '../engine/snapshot.ts';
import { faultOf } from '../scripts/fault.ts';
import type { CheckId } from './report.ts';

/** A probe throws one. It belongs to the check that it names, whichever probe came upon it. */
export class Finding extends Error {
  constructor(
    readonly check: CheckId,
    explanation: string,
    readonly line?: number,
  ) {
    super(explanation);
  }
}

/** A few of the names, for a sentence. */
export const some = (names: readonly string[]): string =>
  names.slice(0, 6).join(', ') + (names.length > 6 ? ` and ${names.length - 6} more` : '');

/** A script's own words, cut short enough to leave room for the advice that follows them. */
const quote = (text: string): string => text.slice(0, 400).replace(/[^.!?]$/, '$&.');

const USE_COUNTER = "Keep a number that changes in `table.counter('name', 0)`, and read and set its `.value`.";

const SCREENS: Record<Arrangement, string> = {
  at: '',
  upright: ' on a phone held upright',
  sideways: ' on a phone held sideways',
};

export const findings = {
  threw: (message: string, line?: number) =>
    new Finding('runs', `The game stopped with an error: ${quote(message)}`, line),
  chance: (name: string, line?: number) =>
    new Finding(
      'chance',
      `The game uses \`${name}\`, so the same deal and moves would not give the same game twice, and a save could not be opened. For chance, use \`table.shuffle(list)\`: its first item is a random pick.`,
      line,
    ),
  clock: (name: string, line?: number) =>
    new Finding(
      'chance',
      `The game uses \`${name}\`, but a save is replayed later and all at once, so rules cannot depend on time. Count moves with \`table.counter\` instead, and put what follows a move in \`settle\`.`,
      line,
    ),
  wrote: (line?: number) =>
    new Finding(
      'reads',
      'A question changed the table. `grab`, `accept`, `tap.when`, `won` and the like are asked many times about moves that nobody makes, so they may only look. Make the change in `drop`, `tap.run`, `moved` or `settle`.',
      line,
    ),
  restless: () =>
    new Finding(
      'settles',
      '`settle` never stops. It is run again and again until it changes nothing, so put each change inside an `if` that the change makes false. What should happen once for each move belongs in `moved` or `tap.run`.',
    ),

  lost: (cards: readonly string[], deck: number) =>
    new Finding(
      'cards',
      `${cards.length} of the ${deck} cards ${cards.length === 1 ? 'is' : 'are'} on no pile: ${some(cards)}. \`deal\` must transfer the whole deck. Put what is left over on a pile, as in \`{ cards: deck.slice(${deck - cards.length}), to: stock }\`, or ask for a smaller \`deck\`.`,
    ),
  extra: (cards: readonly string[]) =>
    new Finding(
      'cards',
      `The table has more cards than the deck: ${some(cards)}. Move only the cards that this game's \`deal\` was handed.`,
    ),
  wonAtOnce: (deals: number) =>
    new Finding(
      'playable',
      `The game is won before the first move, on all ${deals} deals tried. \`won\` should be true only at the end, as in \`won: () => kit.count(foundations) === 52\`.`,
    ),
  noFirstMove: (deals: number) =>
    new Finding(
      'playable',
      `There is no first move on any of the ${deals} deals tried. A move needs a face-up card, a \`grab\` on its pile and an \`accept\` on another, both answering exactly \`true\`; or a pile with a \`tap\`. Cards are dealt face down unless you turn them up.`,
    ),
  stacked: (first: string, second: string, place: string, arrangement: Arrangement) =>
    new Finding(
      'places',
      `${first} and ${second} both lie at ${place}${SCREENS[arrangement]}, so one hides the other. Give each its own place, using the index for a row of piles: \`${arrangement}: (i) => [i, 1]\`.`,
    ),

  moduleState: (difference: string) =>
    new Finding(
      'state',
      `One game affects the next: when the same deal is played a second time, ${quote(difference)} Something that changes is kept outside \`create\`, at the top of the script, where every game shares it. Move it inside \`create\`. ${USE_COUNTER}`,
    ),
  closureState: (when: string, difference: string) =>
    new Finding(
      'state',
      `${when}, ${quote(difference)} Something that changes is kept in a variable, array or object of your own, which undo cannot see. ${USE_COUNTER}`,
    ),
  propertyState: (message: string, line?: number) =>
    new Finding(
      'state',
      `The game writes on a pile or a card, where undo could not take it back (${message.slice(0, 200)}). Cards move by \`table.transfer\` and turn by \`table.turnUp\`. ${USE_COUNTER}`,
      line,
    ),

  listedButRefused: (move: string) =>
    new Finding(
      'moves',
      `${move} was offered as a legal move, and then refused. \`grab\`, \`accept\` and \`tap.when\` must give the same answer each time that they are asked about the same table: look for one that changes a variable.`,
    ),
  unlistedButPlayed: (move: string) =>
    new Finding(
      'moves',
      `${move} was not offered as a legal move, and yet could be played. \`grab\`, \`accept\` and \`tap.when\` must give the same answer each time that they are asked about the same table: look for one that changes a variable.`,
    ),
  noReason: (move: string) => new Finding('moves', `${move} was refused with no reason for the player.`),
  untidy: (difference: string) =>
    new Finding('state', `After each move is tried and taken back, ${quote(difference)} ${USE_COUNTER}`),
  tallyRules: (name: string, effect: 'legal' | 'won' | 'outcome') =>
    new Finding(
      'tallies',
      `The tally "${name}" changes ${{ legal: 'which moves are legal', won: 'whether the game is won', outcome: 'what a move does to the cards' }[effect]}. A tally is only for show, so Finish and "No moves left" overlook it. Make it with \`table.counter\` in place of \`table.tally\`.`,
    ),

  cannotStart: (problem: string, line?: number) =>
    new Finding(
      'positions',
      `A position that the game reached cannot be set out card by card: ${quote(problem)} Such a start skips \`deal\`, so read what you need from the piles, and see that \`holds\` and \`possible\` allow it. Ordinary deals and saves are not affected.`,
      line,
    ),
  noHelp: () =>
    new Finding(
      'help',
      "There is nothing to show under Rules. Add `help: ['The aim of the game.', 'How cards move.']` beside `name`.",
    ),
};

/** How each browser says that a frozen object was written to. The language has no class for it. */
const FROZEN = /not extensible|read.?only|only a getter|getter-only|delete property|non-configurable/;

/** What an error from a game, or from the engine on its behalf, says about the game. */
export function findingOf(error: unknown): Finding {
  if (error instanceof Finding) return error;
  const { message, line } = faultOf(error);
  if (error instanceof ReadOnlyError) return findings.wrote(line);
  if (error instanceof RestlessError) return findings.restless();
  const frozen = error instanceof TypeError && FROZEN.test(message);
  return frozen ? findings.propertyState(message, line) : findings.threw(message, line);
}
