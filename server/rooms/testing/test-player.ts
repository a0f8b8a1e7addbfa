import { expect } from 'vitest';
import { HEARTBEAT_MS } from '../../../shared/protocol/rooms.ts';
import { features } from '../../features.ts';
import { defaultPack } from '../../packs/built-in.ts';
import { openParlour } from '../../testing/test-parlour.ts';
import { rooms, roomsPlaying } from '../rooms.ts';

export const featuresWith = (pack) => features.map((feature) => (feature === rooms ? roomsPlaying(pack) : feature));

/** A browser in a room. It knows only what it has been sent, and looks answers up as a player would: by the question. */
export class TestPlayer {
  browser;
  socket;
  view;
  pack;

  constructor(browser, pack = defaultPack) {
    this.browser = browser;
    this.pack = pack;
  }

  /** Opens the page again, and does nothing more. */
  async reconnect() {
    this.socket?.close();
    this.socket = await this.browser.visit();
    return this;
  }

  /** Sends a request about the room and riddle in view, and returns the reply. */
  async request(name, input = {}) {
    const { code, game, level, number } = this.view ?? {};
    const reply = await this.socket.request(`room:${name}`, { code, game, level, number, ...input });
    if (reply.ok && reply.view) this.view = reply.view;
    return reply;
  }

  /** As `request`, but returns the view, and a refusal fails the test. */
  async send(name, input = {}) {
    expect(await this.request(name, input)).toMatchObject({ ok: true });
    return this.view;
  }

  look() {
    return this.send('heartbeat');
  }

  get riddle() {
    return this.pack.levels.flatMap(({ riddles }) => riddles).find(({ question }) => question === this.view.question);
  }

  async answer(right = true) {
    await this.look();
    return this.send('answer', { text: right ? this.riddle.answers[0] : 'a guess' });
  }

  get pushedViews() {
    return this.socket.pushed.filter(({ name }) => name === 'room:view').map(({ payload }) => payload.view);
  }
}

export const newPlayer = (parlour, pack?) => new TestPlayer(parlour.browser(), pack).reconnect();

/** A parlour with one room of guests, hosted by the first. */
export async function openRoom(names, { settings = {}, pack = defaultPack, start = true } = {}) {
  const parlour = await openParlour({ features: featuresWith(pack) });
  const players = await Promise.all(names.map(() => newPlayer(parlour, pack)));
  const { code } = await players[0].send('host', { name: names[0], settings });
  for (let index = 1; index < names.length; index++) await players[index].send('join', { code, name: names[index] });
  if (start) await players[0].send('start');
  await Promise.all(players.map((player) => player.look()));
  return { parlour, players, code };
}

/** Lets time pass while these players keep up their heartbeats. */
export async function wait(parlour, ms, players) {
  for (let left = ms; left > 0; left -= HEARTBEAT_MS) {
    await parlour.clock.advance(Math.min(left, HEARTBEAT_MS));
    await Promise.all(players.map((player) => player.send('heartbeat', { version: player.view.version })));
  }
}
