import { describe, expect, test } from 'vitest';
import { games } from '../../shared/solitaire/catalogue.ts';
import { snapshotOf } from '../../shared/solitaire/engine/snapshot.ts';
import { optionSets, sit, withRest } from '../../shared/solitaire/testing/play.ts';
import { wins } from '../../shared/solitaire/testing/rows.ts';
import { boundsOf, dropTarget, findPile, handAt } from './hit.ts';
import { arrangementFor, layOut } from './layout.ts';

// What the bars leave of a window.
const AREAS = {
  'a small phone': { x: 3, y: 86, width: 314, height: 386 },
  'an upright phone': { x: 4, y: 86, width: 382, height: 662 },
  'a phone on its side': { x: 8, y: 37, width: 758, height: 347 },
  'a tablet': { x: 8, y: 86, width: 752, height: 842 },
  'a desktop': { x: 30, y: 88, width: 1860, height: 966 },
};
const layoutOf = (record, area, leftHanded = false) =>
  layOut(snapshotOf(sit(record).game.table).piles, area, leftHanded);

function expectReadable({ piles, area, cardWidth, cardHeight }) {
  for (const placed of piles) {
    const { x, y, width, height } = boundsOf(placed);
    expect(
      Math.min(x - area.x, y - area.y, area.x + area.width - x - width, area.y + area.height - y - height),
    ).toBeGreaterThan(-0.5);
    const { fan, show, cards } = placed.pile;
    cards.forEach((card, index) => {
      const [box, next] = placed.cards.slice(index);
      if (!next || !card.faceUp || fan === 'none' || index < cards.length - (show ?? cards.length)) return;
      if (fan === 'down') expect((next.y - box.y) / cardHeight).toBeGreaterThan(0.2199);
      else expect(Math.abs(next.x - box.x) / cardWidth).toBeGreaterThan(0.2999);
    });
  }
}

describe.each(Object.entries(AREAS))('on %s', (_, area) => {
  test.each(games)('$id is dealt inside the area, with no fan over another pile', (module) => {
    for (const [options, leftHanded] of optionSets(module).flatMap((set) => [
      [set, false],
      [set, true],
    ])) {
      const layout = layoutOf({ game: module.id, options, deal: 1 }, area, leftHanded);
      expectReadable(layout);
      for (const fan of layout.piles.filter(({ pile }) => pile.fan !== 'none')) {
        const a = boundsOf(fan);
        const crossed = layout.piles.filter((placed) => {
          const b = boundsOf(placed);
          return (
            placed !== fan && a.x < b.x + b.width && b.x < a.x + a.width && a.y < b.y + b.height && b.y < a.y + a.height
          );
        });
        expect(crossed.map(({ pile }) => pile.id)).toEqual([]);
      }
    }
  });

  test.each(games)('$id stays inside the area and readable all the way to a win', ({ id }) => {
    const { game } = sit(wins.find((win) => win.game === id));
    do if (game.history.done.length % 5 === 0) expectReadable(layOut(snapshotOf(game.table).piles, area));
    while (game.undo());
  });

  test('King to 2 over six face-down cards is all in sight, and clear of the stock', () => {
    const t7 = 'ac ad ah as 2c 2s KS QH JS TH 9S 8H 7S 6H 5S 4H 3S 2H';
    const layout = layoutOf(
      { game: 'klondike', options: { draw: 3 }, piles: withRest({ t7, waste: 'KC KD KH' }, 'stock') },
      area,
    );
    expectReadable(layout);
    const last = findPile(layout, 't7').cards.at(-1);
    expect(handAt(layout, { x: last.x + 1, y: last.y + last.height - 1 })).toEqual({ pile: 't7', count: 1 });
    expect(
      ['stock', 'waste']
        .map((id) => findPile(layout, id).slot)
        .some((slot) => slot.x === last.x && slot.y < last.y + last.height && slot.y > last.y),
    ).toBe(false);
  });
});

test('draw three shows the last three of the waste, and the older cards once those are gone', () => {
  const lefts = (waste) =>
    findPile(
      layoutOf({ game: 'klondike', options: { draw: 3 }, piles: withRest({ waste }, 'stock') }, AREAS['a desktop']),
      'waste',
    ).cards.map((card) => card.x);
  const [a, b, c, d] = lefts('2C 3C 4C 5C');
  expect([a === b, b < c, c < d]).toEqual([true, true, true]);
  expect(lefts('2C')).toEqual([a]);
});

test('a phone is upright however much its bars take, but not the strip of table above a console', () => {
  expect([280, 170].map((height) => arrangementFor({ width: 314, height }))).toEqual(['upright', 'sideways']);
});

describe('a drop', () => {
  const layout = layoutOf({ game: 'freecell', deal: 1 }, AREAS['a desktop']);
  const pitch = findPile(layout, 't2').slot.x - findPile(layout, 't1').slot.x;
  const drop = (columns, takers, y = 0) =>
    dropTarget(layout, { pile: 't1', count: 1 }, { x: columns * pitch, y }, takers);

  test('goes to the taker that the card overlaps most', () => {
    expect([drop(1.4, ['t2', 't3']), drop(1.6, ['t2', 't3'])]).toEqual(['t2', 't3']);
  });

  test('goes to a taker that it touches, though it lies more over a pile that would refuse', () => {
    expect(drop(1.4, ['t3'])).toBe('t3');
  });

  test('names the pile that refuses, so that the player can be told why', () => {
    expect(drop(1, ['t8'])).toBe('t2');
  });

  test('is no move over bare felt, or when still mostly at home', () => {
    expect([drop(1, ['t2'], 900), drop(0.35, ['t2'])]).toEqual([null, null]);
  });
});

test('for the left hand the stock changes sides, and the columns keep their order', () => {
  const left = (id, leftHanded) =>
    findPile(layoutOf({ game: 'klondike', deal: 1 }, AREAS['an upright phone'], leftHanded), id).slot.x;
  expect([left('stock', false), left('stock', true), left('t1', true)]).toEqual([
    left('t7', false),
    left('t1', false),
    left('t1', false),
  ]);
});
