import type { TestPlayer } from '../../rooms/testing/test-player.ts';

export const UNTIMED = { timeLimitSeconds: null };

/** The host ends the reveal. */
export async function moveOn(host: TestPlayer) {
  await host.look();
  await host.send('move-on', { from: 'reveal' });
}

export const reportOf = ({ browser, view }: TestPlayer, game?: number) =>
  browser.post('/api/results/report', { code: view.code, game });

/** Every page. */
export async function playersOf({ browser, view }: TestPlayer, game = 1) {
  const all = [];
  for (;;) {
    const { players } = await browser.post('/api/results/players', { code: view.code, game, from: all.length });
    if (players.length === 0) return all;
    all.push(...players);
  }
}
