// Lines of JavaScript against a game that is being played.

import { randomStream } from '../../random.ts';
import { type Language, TextError } from '../../text.ts';
import { TableCard } from '../engine/card.ts';
import { TableCounter } from '../engine/counter.ts';
import type { Game } from '../engine/game.ts';
import { TablePile } from '../engine/pile.ts';
import { GameTable } from '../engine/table.ts';
import { CONSOLE_HELP } from './console-help.ts';
import { compileLine } from './console-line.ts';
import { namesOn, showHelp } from './console-names.ts';
import { describe } from './describe.ts';

export const MAX_LINE_LENGTH = 10_000;
export const MAX_COMPLETIONS = 300;

/** How a console's turn is written in a record. No move is spelt so, and so no such record replays or counts. */
const CONSOLE_TURN = '(console)';

/** Completion offers the games' API, not the engine's insides. */
const MEMBERS = [
  [GameTable, ['pile', 'piles', 'transfer', 'turnUp', 'counter', 'tally', 'shuffle']],
  [TablePile, ['id', 'index', 'role', 'cards', 'top', 'size', 'empty', 'x', 'y']],
  [TableCard, ['id', 'rank', 'suit', 'colour', 'faceUp']],
  [TableCounter, ['value']],
] as const;

export class GameConsole {
  /** What the lines so far have declared or assigned. */
  #variables: Record<string, unknown> = Object.create(null);
  #linesRun = 0;

  constructor(private readonly game: Game) {}

  /** Returns the line's value in words, or null if it has none. If it throws, table and variables are as they were. */
  run(line: string, language: Language = 'en'): string | null {
    const compiled = compileLine(line);
    const restore = this.#checkpoint();
    try {
      let result: string | null = null;
      this.game.tinker(CONSOLE_TURN, () => {
        const { value, declared } = compiled(this.#scope());
        Object.defineProperties(this.#variables, Object.getOwnPropertyDescriptors(declared));
        if (value !== undefined) result = value === showHelp ? CONSOLE_HELP[language] : describe(value, language);
      });
      this.#linesRun++;
      return result;
    } catch (error) {
      restore();
      throw error;
    }
  }

  /** The names that could end `text`, and where in it they would start. It calls nothing, so it changes nothing. */
  complete(text: string): { from: number; names: string[] } {
    const [, path = '', start = ''] = /((?:[\w$]+(?:\[\d+\])*\.)*)([\w$]*)$/.exec(text.slice(-200)) ?? [];
    const [root, ...steps] = path.split(/[.[\]]+/).filter(Boolean);
    const from = text.length - start.length;
    const names = namesOn(this.game);
    const ofUnknown = /(?<!\.\.)\.$/.test(text.slice(0, from - path.length));
    const known = root && (root in this.#variables ? this.#variables[root] : names.get(root));
    const offered = root
      ? membersOf(steps.reduce<unknown>((value, step) => Object(value)[step], known))
      : [...Object.keys(this.#variables), ...names.keys()];
    const fitting = offered.filter((name) => name.startsWith(start) && /^[a-z_$][\w$]{0,63}$/i.test(name));
    return { from, names: ofUnknown ? [] : [...new Set(fitting)].slice(0, MAX_COMPLETIONS) };
  }

  #checkpoint(): () => void {
    const bindings = Object.getOwnPropertyDescriptors(this.#variables);
    const values = Object.entries(this.#variables);
    return () => {
      this.#variables = Object.create(null, bindings);
      for (const [name, value] of values) if (!Object.is(this.#variables[name], value)) this.#variables[name] = value;
    };
  }

  /** Chance is seeded, so that running the same lines again, as after a reload, gives the same table. */
  #scope(): object {
    const random = randomStream((this.game.start.deal ?? 1) + 7919 * this.#linesRun);
    const math: Math = Object.create(Math, { random: { value: random } });
    return new Proxy(
      {},
      {
        has: (_, name: string) =>
          name === 'Math' || name in this.#variables || !(name in globalThis) || namesOn(this.game).has(name),
        get: (_, name) => {
          if (typeof name === 'symbol') return undefined;
          if (name in this.#variables) return this.#variables[name];
          const value = name === 'Math' ? math : namesOn(this.game).get(name);
          if (value === undefined) throw notDefined(name);
          return value;
        },
        set: (_, name, value) => Reflect.set(this.#variables, name, value),
      },
    );
  }
}

const notDefined = (name: string) =>
  new TextError({
    en: `ReferenceError: ${name} is not defined. Type help to see what is.`,
    ja: `ReferenceError: ${name} は定義されていません。help と入力すると、使える名前がわかります。`,
  });

function membersOf(value: unknown): readonly string[] {
  const listed = MEMBERS.find(([kind]) => value instanceof kind);
  if (listed) return listed[1];
  if (Array.isArray(value)) return Object.getOwnPropertyNames(Array.prototype).filter((name) => name !== 'constructor');
  return typeof value === 'object' && value !== null ? Object.keys(value) : [];
}
