import { expect, test } from 'vitest';
import { sit } from '../testing/play.ts';

const RANKS = 'A23456789TJQK';

/** Every hour is done, but for the piles given. */
const clock = (piles) =>
  sit({
    game: 'clock',
    piles: {
      ...Object.fromEntries(
        [...RANKS].map((rank, i) => [`t${i + 1}`, [...'CDHS'].map((suit) => rank + suit).join(' ')]),
      ),
      ...piles,
    },
  });

test('a card goes under the pile of its rank, and that pile’s next card turns up', () => {
  const table = clock({ t13: 'KC KD 2c 5H', t5: '5C 5D ks kh', t2: '2D 2H 2S 5s' });
  expect(table.at.legal).toEqual(['t13>t5']);
  expect(table.play('t13>t5').piles).toMatchObject({ t5: '5H 5C 5D ks KH', t13: 'KC KD 2c' });
});

test('a card that turns up on its own hour goes under it, and the next turns up', () => {
  const table = clock({ t13: 'KC KD 2c 5H', t5: '5C 5D kh 5s', t2: '2D 2H 2S ks' });
  expect(table.play('t13>t5').piles.t5).toBe('5S 5H 5C 5D KH');
});

test('the fourth King ends the game: a win if it is the very last card, and otherwise a loss', () => {
  const ending = { t13: 'KC KD KH 5H', t5: '5C 5D 5S ks' };
  expect(clock(ending).play('t13>t5')).toMatchObject({ won: true, piles: { t13: 'KS KC KD KH' } });
  expect(clock({ ...ending, t2: '2c 2d 2h 2s' }).play('t13>t5', 't5>t13')).toMatchObject({ won: false, legal: [] });
});

test('about one deal in 13 is won', () => {
  const deals = 2600;
  let wins = 0;
  for (let deal = 1; deal <= deals; deal++) {
    const { game } = sit({ game: 'clock', deal });
    for (let [move] = game.legalMoves(); move; [move] = game.legalMoves()) game.play(move);
    wins += Number(game.won);
  }
  // Three standard deviations.
  expect(Math.abs(wins - deals / 13)).toBeLessThan(3 * Math.sqrt((deals * 12) / 169));
});
