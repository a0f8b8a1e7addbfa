import { expect, test } from 'vitest';
import { sit, withRest } from '../testing/play.ts';

const suit = (letter) => [...'KQJT98765432A'].map((rank) => rank + letter).join(' ');
const scorpion = (piles) => sit({ game: 'scorpion', piles: withRest({ t7: '9D', ...piles }, 't7') });

test('hides three cards in each of the first four columns, and keeps three', () => {
  const { piles } = sit({ game: 'scorpion', deal: 1 }).at;
  expect(Object.values(piles).map((cards) => cards.match(/[cdhs]/g)?.length ?? 0)).toEqual([3, 3, 3, 3, 0, 0, 0, 3]);
});

test('the stock deals onto the first three columns, even empty ones', () => {
  expect(scorpion({ t2: '5H', stock: '2c 3c 4c' }).play('stock').piles).toMatchObject({
    t1: '4C',
    t2: '5H 3C',
    t3: '2C',
  });
});

test('any group moves onto the next card of its suit, and nothing goes on an Ace', () => {
  const table = scorpion({ t1: '5H KC 2S', t2: '6H', t3: 'AC' });
  expect(table.refusal('t1>t3*2')).toMatch(/same suit/);
  expect(table.refusal('t1>t2*3')).toBeNull();
});

test('finished suits stay in place, and four of them win', () => {
  const table = sit({
    game: 'scorpion',
    piles: { t1: suit('C'), t2: suit('D'), t3: suit('H'), t4: suit('S').slice(0, -3), t5: 'AS' },
  });
  expect(table.at.won).toBe(false);
  expect(table.play('t5>t4')).toMatchObject({ won: true, piles: { t1: suit('C'), t4: suit('S') } });
});
