// The three cases share one Phaser game, and so one renderer, and take turns to be its only waking scene.
import Phaser from 'phaser';
import { openScreen } from '../../client/stage/screen.ts';
import { bareFlock } from './bare-flock.ts';
import { type Case, FRAME_MS, FRAMES_PER_FLIGHT } from './cases.ts';
import { type Flock, flightCheck } from './flock.ts';
import { tableFlock } from './table-flock.ts';

const { PRE_STEP, POST_RENDER } = Phaser.Core.Events;
const CARDS = 104;

const host = document.getElementById('game');
if (!host) throw new Error('The page lacks #game.');
const screen = await openScreen(host, host);
const { game } = screen;
const table = await tableFlock(screen, CARDS);
const flocks: Record<Case, Flock> = {
  table,
  bare: bareFlock(game, table),
  tenfold: await tableFlock(screen, 10 * CARDS),
};
while (game.loop.running) await new Promise(requestAnimationFrame);

// Each case has a clock that gains a sixtieth of a second a frame, so a slow machine draws the same frames as a fast one.
const clocks: Record<Case, number> = { bare: 0, table: 0, tenfold: 0 };
const start = performance.now();
let running: Case = 'bare';
// The bare scene reads no clock and wakes no loop. With time standing still, the loop does not fall asleep on it.
performance.now = () => start + (running === 'bare' ? 0 : clocks[running] * FRAME_MS);

function run(name: Case, frames: number, checked: boolean): Promise<void> {
  const flock = flocks[name];
  const check = checked ? flightCheck(flock) : undefined;
  const last = clocks[name] + frames;
  running = name;
  for (const { scene } of Object.values(flocks)) scene.sys.sleep();
  flock.scene.sys.wake();

  return new Promise((resolve, reject) => {
    function beforeFrame(): void {
      if (clocks[name] % FRAMES_PER_FLIGHT === 0) flock.turn();
      clocks[name]++;
    }
    function afterFrame(): void {
      check?.();
      if (clocks[name] < last) return;
      game.events.off(PRE_STEP, beforeFrame).off(POST_RENDER, afterFrame);
      game.loop.sleep();
      resolve();
    }
    game.events.on(PRE_STEP, beforeFrame).on(POST_RENDER, afterFrame);
    window.onerror = reject;
    requestAnimationFrame(() => screen.wake());
  });
}

window.flight = { run };
