// The script that one room's players follow, whichever server they are on.
import { setTimeout as wait } from 'node:timers/promises';
import pack from '../../server/packs/built-in/parlour-riddles.json' with { type: 'json' };
import { DURATIONS } from '../../shared/riddler/room/durations.ts';
import type { RoomView } from '../../shared/riddler/view.ts';
import type { Player } from './player.ts';

/** A game is the default pack's first level. */
export const RIDDLES = 3;

/** Each player sends one command in each spell of this length. */
const SPELL_MS = 5000;

const ANSWERS = new Map(
  pack.levels.flatMap(({ riddles }) => riddles.map(({ question, answers }) => [question, answers[0]] as const)),
);

/** One answer in three is wrong, which leaves everyone the two that earn a promotion. */
const knows = (position: number, number: number) => (position + number) % RIDDLES !== 0;

const answerTo = (view?: RoomView) => (view && 'question' in view && ANSWERS.get(view.question)) || 'a shadow';

/** Everyone acts once, each at a random moment within `ms`. */
async function inAnyOrder(players: Player[], ms: number, act: (player: Player, position: number) => Promise<unknown>) {
  await Promise.all([wait(ms), ...players.map((player, at) => wait(Math.random() * ms).then(() => act(player, at)))]);
}

export class Table {
  readonly players: Player[] = [];

  constructor(private readonly newPlayer: (position: number) => Player) {}

  /** Opens a room of `size` players, who arrive `atOnce` at a time. */
  async fill(size: number, atOnce = size): Promise<this> {
    const host = this.#admit();
    await host.sitDown('room:host', { name: 'Host' });
    const { code } = host;
    await host.send('room:choose-pack', { code, pack: 'parlour-riddles', lastLevel: 1 });
    while (this.players.length < size) {
      const arriving = Array.from({ length: Math.min(atOnce, size - this.players.length) }, () =>
        this.#admit().sitDown('room:join', { code, name: `Player ${this.players.length}` }),
      );
      await Promise.all(arriving);
    }
    return this;
  }

  async order(name: 'room:start' | 'room:end'): Promise<void> {
    const [host] = this.players;
    await host?.send(name, { code: host.code });
  }

  async allSee(step: RoomView['step'], number: number): Promise<void> {
    const wanted = (view: RoomView) => view.step === step && view.number === number;
    await Promise.all(this.players.map((player) => player.sees(`the step ${step} at riddle ${number}`, wanted)));
  }

  async answer(number: number, withinMs: number): Promise<void> {
    await this.allSee('asking', number);
    await inAnyOrder(this.players, withinMs, (player, position) => {
      const text = knows(position, number) ? answerTo(player.view) : 'a teapot lid';
      return player.send('room:answer', { code: player.code, game: 1, level: 1, number, text });
    });
    await this.allSee('reveal', number);
  }

  async goOn(number: number, withinMs: number = DURATIONS.revealAtLeast): Promise<void> {
    await inAnyOrder(this.players, withinMs, (player) =>
      player.send('room:continue', { code: player.code, game: 1, level: 1, number }),
    );
  }

  /** Plays from the lobby to the results. It rejects unless everyone is shown each step, and is promoted as scripted. */
  async play(): Promise<void> {
    await wait(Math.random() * SPELL_MS);
    await this.order('room:start');
    for (let number = 1; number <= RIDDLES; number++) {
      await this.answer(number, SPELL_MS);
      await this.goOn(number, SPELL_MS);
    }
    await inAnyOrder(this.players, SPELL_MS, async (player) => {
      await player.sees('two right answers', (view) => view.step === 'verdict' && view.tally.right === RIDDLES - 1);
      await player.send('room:dismiss-verdict', { code: player.code, game: 1, level: 1 });
    });
    await this.allSee('results', RIDDLES);
  }

  close(): void {
    for (const player of this.players.splice(0)) player.close();
  }

  #admit(): Player {
    const player = this.newPlayer(this.players.length);
    this.players.push(player);
    return player;
  }
}
