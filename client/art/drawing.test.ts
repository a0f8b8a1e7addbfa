import fc from 'fast-check';
import { describe, expect, it } from 'vitest';
import { COATS } from '../../shared/coats.ts';
import * as grounds from './backdrops.ts';
import { avatar, cat, hasOpenEyes } from './cat.ts';
import { cardBack, cardFace } from './deck.ts';
import { toSvg } from './drawing.ts';
import * as fittings from './fittings.ts';
import * as ornaments from './ornaments.ts';
import * as props from './props.ts';
import { roundWindow } from './window.ts';

const backdrops = { ...grounds, ...fittings };
const MOODS = ['idle', 'thinking', 'pleased', 'sorry', 'cheering', 'asleep', 'waving'] as const;
const BROKEN = /NaN|Infinity|undefined|\[object|(?:width|height|r|rx|ry)="-/;

function everyDrawing() {
  const { lantern, ...colourable } = { ...props, ...ornaments, roundWindow };
  const faces = [true, false].flatMap((fourColour) =>
    [true, false].flatMap((compact) =>
      (['C', 'D', 'H', 'S'] as const).flatMap((suit) =>
        Array.from({ length: 13 }, (_, index) => cardFace(index + 1, suit, { fourColour, compact })),
      ),
    ),
  );
  return [
    ...faces,
    cardBack(),
    cardBack({ ground: 'navy', thread: 'blue' }),
    ...COATS.flatMap((coat) => MOODS.flatMap((mood) => [cat(coat, mood), cat(coat, mood, true), avatar(coat, mood)])),
    lantern('red'),
    lantern('paper'),
    ...Object.values(colourable).map((draw) => draw('pink')),
    ...Object.values(backdrops).flatMap((draw) => [draw(320, 480), draw(2560, 1440)]),
    backdrops.felt(320, 480, { centre: 'blue', edge: 'navy' }),
  ];
}

const sheet = () =>
  everyDrawing()
    .map(({ body }) => body)
    .join('');

describe('every drawing, merged into one sheet', () => {
  it('is the same each time', () => {
    const first = everyDrawing();
    for (const [index, again] of everyDrawing().entries()) expect(again).toEqual(first[index]);
  });

  it('gives no id to two different things, and defines each id that it uses', () => {
    const markup = sheet();
    const definitions = new Map<string, string>();
    for (const [definition, , id] of markup.matchAll(/<(\w+) id="([^"]+)".*?<\/\1>/g)) {
      expect(definition).toBe(definitions.get(id) ?? definition);
      definitions.set(id, definition);
    }
    const used = new Set([...markup.matchAll(/url\(#([^)]+)\)/g)].map(([, id]) => id));
    expect(used.size).toBeGreaterThan(10);
    expect(used).toEqual(new Set(definitions.keys()));
  });

  it('has no missing values, and needs no font or style sheet', () => {
    expect(sheet().match(BROKEN)?.[0]).toBeUndefined();
    expect(sheet().match(/<text|font|style/)?.[0]).toBeUndefined();
  });
});

it.each(Object.entries(backdrops))('%s fills a box of any size, even an empty one', (_name, draw) => {
  const side = fc.integer({ min: 0, max: 8000 }).map((halves) => halves / 2);
  const fills = fc.property(side, side, (width, height) => {
    const backdrop = draw(width, height);
    expect(backdrop).toMatchObject({ width, height });
    expect(backdrop.body).not.toMatch(BROKEN);
  });
  fc.assert(fills, {
    seed: 1,
    examples: [
      [0, 0],
      [0, 90],
      [390, 0],
      [1, 1],
    ],
  });
});

it('stretches a drawing to the pixels asked for', () => {
  expect(toSvg(cardBack(), 153, 214)).toContain(
    'width="153" height="214" viewBox="0 0 100 140" preserveAspectRatio="none"',
  );
});

it('blinks only in the moods that have open eyes', () => {
  const open = ['idle', 'thinking', 'sorry', 'waving'];
  expect(MOODS.filter(hasOpenEyes)).toEqual(open);
  expect(MOODS.filter((mood) => cat('soot', mood, true).body !== cat('soot', mood).body)).toEqual(open);
});
