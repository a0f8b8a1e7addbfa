// One sitting at the terminal: it takes typed lines, talks to a dealer, and answers in lines of text.
import type { Dealer, Update } from '../../../shared/solitaire/engine/dealer.ts';
import { formatMove, parseMove } from '../../../shared/solitaire/engine/move.ts';
import type { GameInfo } from '../../../shared/solitaire/scripts/module.ts';
import { inLanguage } from '../../../shared/text.ts';
import { drawTable } from './draw.ts';
import { type Colour, type Ink, wrap } from './ink.ts';
import { newRecord } from './new-deal.ts';
import { readMove } from './typed-move.ts';

export interface SessionSite {
  readonly ink: Ink;
  width(): number;
  /** The lines are already inked. */
  print(lines: readonly string[]): void;
  quit(): void;
}

const MOVE_HELP: readonly (readonly [string, string])[] = [
  ['t1 f1', 'Move from one pile to another, as many cards as fit'],
  ['t1>t2*3', 'Move exactly three'],
  ['t1', 'Make the best move from a pile'],
  ['stock', 'Tap a pile, to draw or deal'],
  ['5h 6s', 'A card can stand for its pile, and so can w for waste or f for f1…'],
  ['s, s, w', 'Several moves in a row'],
];

export class Session {
  #autoPlay = false;

  readonly #commands: Record<string, { help: string; run(words: string[]): unknown }> = {
    moves: {
      help: 'List the legal moves',
      run: () => this.#say(this.latest.legal.map(formatMove).join('  ') || 'None.'),
    },
    undo: { help: 'Take a move back (u)', run: () => this.#step(this.dealer.undo(), 'There is nothing to undo.') },
    redo: { help: 'Make it again', run: () => this.#step(this.dealer.redo(), 'There is nothing to redo.') },
    finish: {
      help: 'Play the rest, once it needs no thought',
      run: () => this.#step(this.dealer.finish(), 'The game cannot be finished for you from here.'),
    },
    auto: { help: 'Turn auto-play on or off: it sends safe cards home', run: () => this.#toggleAutoPlay() },
    new: { help: 'Deal again; also new 12, or new 12 draw=3', run: (words) => this.#deal(words) },
    rules: { help: 'Tell how to play', run: () => this.#tellRules() },
    record: {
      help: 'Print the game so far as a record',
      run: () => this.site.print([this.site.ink(JSON.stringify(this.latest.record))]),
    },
    help: { help: 'Show this list (?)', run: () => this.#help() },
    quit: { help: 'Leave (q)', run: () => this.site.quit() },
  };

  constructor(
    private readonly game: GameInfo,
    private readonly dealer: Dealer,
    private latest: Update,
    private readonly site: SessionSite,
  ) {}

  async begin(): Promise<void> {
    await this.show();
    this.#say('Type a move, such as the names of two piles, or help.', 'dim');
  }

  /** Rejects if the game throws. The table is then as it was. */
  async take(line: string): Promise<void> {
    const [first = '', ...rest] = line.trim().split(/\s+/);
    if (!first) return this.show();
    const word = first.toLowerCase();
    const name = new Map(Object.entries({ u: 'undo', q: 'quit', exit: 'quit', '?': 'help' })).get(word) ?? word;
    // A game may call a pile anything, and must stay playable.
    const isPile = this.latest.now.piles.some(({ id }) => id === first);
    if (!isPile && Object.hasOwn(this.#commands, name)) return void (await this.#commands[name]?.run(rest));

    const words = [first, ...rest];
    const isTurn = words.every(parseMove) && words.some((move) => move.includes('>'));
    const moves = isTurn ? words : words.join(' ').split(/ ?, ?/).filter(Boolean);
    const before = this.latest;
    let refusal: string | undefined;
    for (const text of moves) refusal ??= await this.#play(text);
    if (this.latest !== before) await this.show();
    if (refusal) this.#say(refusal, 'yellow');
  }

  /** For readline: the ways to finish the last word of the line, and that word. */
  complete(line: string): [string[], string] {
    const word = /[^\s>]*$/.exec(line)?.[0] ?? '';
    const piles = this.latest.now.piles.map(({ id }) => id);
    const names = word === line.trimStart() ? [...Object.keys(this.#commands), ...piles] : piles;
    return [names.filter((name) => name.startsWith(word)), word];
  }

  async show(): Promise<void> {
    const { record, score, won, canFinish } = this.latest;
    const options = Object.entries(record.options ?? {}).map(([name, value]) => `${name}=${value}`);
    const facts = [`deal ${record.deal}`, ...options, `moves ${record.moves.length}`];
    if (score !== null) facts.push(`score ${score}`);
    this.site.print(['']);
    this.#say([inLanguage(this.game.name), ...facts].join(' · '), 'bold');
    this.site.print(['', ...drawTable(this.latest, this.site.ink, this.site.width()), '']);
    if (won) this.#say('You won! Type new for another deal.', 'green');
    else if (canFinish) this.#say('Type finish to play the rest.', 'green');
    // An error met while looking ahead is told when the player makes that move.
    else if (await this.dealer.isStuck().catch(() => false)) this.#say('No moves left. Type undo or new.', 'yellow');
  }

  /** Resolves to why not, if it is not played. */
  async #play(text: string): Promise<string | undefined> {
    if (this.latest.won) return 'The game is already won.';
    const reading = readMove(text, this.latest);
    if (reading.kind === 'unclear') return reading.why;
    if (reading.kind === 'nowhere') {
      const objection = await this.dealer.objectToGrab(reading.pile, reading.count);
      return inLanguage(objection ?? `There is nowhere for that to go from ${reading.pile}.`);
    }
    const outcome = await this.dealer.play(reading.move, this.#autoPlay);
    if (!outcome.ok) return `${formatMove(reading.move)}: ${inLanguage(outcome.reason)}`;
    this.latest = outcome.update;
    this.#say(`Played ${this.latest.record.moves.at(-1)}`, 'dim');
    return undefined;
  }

  async #step(asked: Promise<Update | null>, otherwise: string): Promise<void> {
    const update = await asked;
    if (!update) return this.#say(otherwise, 'yellow');
    this.latest = update;
    await this.show();
  }

  async #deal(words: readonly string[]): Promise<void> {
    const deal = words.find((word) => !word.includes('='));
    const options = words.filter((word) => word !== deal);
    this.latest = await this.dealer.open(newRecord(this.game, deal, options, this.latest.record.options));
    await this.show();
  }

  #toggleAutoPlay(): void {
    this.#autoPlay = !this.#autoPlay;
    this.#say(`Auto-play is ${this.#autoPlay ? 'on' : 'off'}.`);
  }

  #tellRules(): void {
    const { help = [], options = {} } = this.game;
    const choices = Object.entries(options).map(([name, values]) => `${name}=${values.join('|')}`);
    const paragraphs = help.length > 0 ? help.map((text) => inLanguage(text)) : ['This game has no help text.'];
    if (choices.length > 0) paragraphs.push(`Options: ${choices.join('  ')}`);
    this.site.print(paragraphs.flatMap((text) => ['', ...wrap(text, this.site.width())]).concat(''));
  }

  #help(): void {
    const commands = Object.entries(this.#commands).map(([name, { help }]) => [name, help] as const);
    const { ink } = this.site;
    this.site.print([...MOVE_HELP, ...commands].map(([term, help]) => `  ${ink(term.padEnd(9), 'bold')}${help}`));
  }

  #say(text: string, colour?: Colour): void {
    this.site.print(wrap(text, this.site.width()).map((line) => this.site.ink(line, colour)));
  }
}
