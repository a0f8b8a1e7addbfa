import { expect, test } from 'vitest';
import { replay } from '../engine/record.ts';
import { loadScript } from '../scripts/load.ts';
import { LINES, script } from '../testing/script.ts';
import { checkGame } from './check-game.ts';
import { optionSets } from './plans.ts';
import { reportSchema } from './report.ts';

function check(parts, breathe?) {
  const report = checkGame(() => loadScript(script(parts)), breathe);
  expect(reportSchema.parse(JSON.parse(JSON.stringify(report)))).toEqual(report);
  return { ...report, faults: report.checks.filter((result) => 'explanation' in result) };
}

test('a sound script passes every check', () => {
  const { ok, checks } = check({});
  expect(ok).toBe(true);
  expect(new Set(checks.map(({ status }) => status))).toEqual(new Set(['passed']));
});

const tally = "const draws = table.tally('draws', 0);";

// biome-ignore format: one fault to a row
test.each([
  ['a syntax error', { setUp: 'const = 1;' }, 'runs', /Unexpected/, LINES.setUp],
  ['an error in create', { setUp: 'tabel.pile();' }, 'runs', /tabel is not defined/, LINES.setUp],
  ['an error late in the game', { drawn: 'if (stock.empty) stock.top.rank;' }, 'runs', /TypeError/, LINES.drawn],
  ['an error in safe', { rules: 'safe: () => oops,' }, 'runs', /oops is not defined/, LINES.rules],
  ['a card not dealt', { dealt: 'deck.slice(1)' }, 'cards', /^1 of the 52 cards is on no pile: \w\w\./, null],
  ['Math.random', { accept: 'Math.random() < 2' }, 'chance', /`Math\.random`.*table\.shuffle/, LINES.accept],
  ['Math.random as it loads', { top: 'const luck = Math.random();' }, 'chance', /`Math\.random`/, LINES.top],
  ['Math.random in a try', { drawn: 'try { Math.random(); } catch {}' }, 'chance', /`Math\.random`/, LINES.drawn],
  ['crypto', { drawn: 'crypto.getRandomValues(new Uint8Array(1));' }, 'chance', /`crypto\.getRandomValues`/, LINES.drawn],
  ['new Date', { drawn: 'new Date();' }, 'chance', /`Date`.*time/, LINES.drawn],
  ['Date.now', { drawn: 'Date.now();' }, 'chance', /`Date\.now`/, LINES.drawn],
  ['performance.now', { drawn: 'performance.now();' }, 'chance', /`performance\.now`/, LINES.drawn],
  ['a timer', { drawn: 'setTimeout(() => {});' }, 'chance', /`setTimeout`/, LINES.drawn],
  ['a predicate that writes', { accept: 'table.turnUp(stock.top) >= 0' }, 'reads', /may only look/, LINES.accept],
  ['an endless settle', { setUp: tally, rules: 'settle() { if (home.size) draws.value++; },' }, 'settles', /never stops/, null],
  ['a closure that limits moves', { setUp: 'let n = 0;', drawn: 'n++;', when: 'n < 3' }, 'state', /Undo.*stock is no longer legal.*variable/, null],
  ['a closure that wins', { setUp: 'let over = false;', rules: 'moved() { over = true; },', won: 'over' }, 'state', /Undo, the game is won too soon/, null],
  ['a closure that scores', { setUp: "let n = 0; const score = table.tally('score', 0);", drawn: 'score.value += ++n;' }, 'state', /made again, "score" is 2 where it should be 1/, null],
  ['a variable of the module', { top: 'let n = 0;', drawn: 'n++;', when: 'n < 3' }, 'state', /One game affects the next.*outside `create`/, null],
  ['a pile kept in the module', { top: 'let last;', rules: '...((last = waste) && {}),', accept: '!last.empty' }, 'state', /One game affects the next/, null],
  ['a note on a pile', { drawn: 'waste.used = true;' }, 'state', /writes on a pile or a card.*used/, LINES.drawn],
  ['a note on a card', { drawn: 'waste.top.seen = true;' }, 'state', /writes on a pile or a card.*seen/, LINES.drawn],
  ['a card turned by hand', { drawn: 'waste.top.faceUp = false;' }, 'state', /table\.turnUp/, LINES.drawn],
  ['a listed move refused', { setUp: 'let asked = 0;', when: 'asked++ % 2 === 0' }, 'moves', /^stock was offered.*refused/, null],
  ['a tally that limits moves', { setUp: tally, drawn: 'draws.value++;', when: 'draws.value < 40' }, 'tallies', /"draws" changes which moves are legal.*table\.counter/, null],
  ['a tally that wins', { setUp: tally, won: 'draws.value >= 100' }, 'tallies', /whether the game is won/, null],
  ['a tally that turns cards', { setUp: tally, drawn: 'if (draws.value > 99) table.turnUp(stock.top);' }, 'tallies', /what a move does/, null],
  ['a win at the deal', { won: 'waste.empty' }, 'playable', /won before the first move/, null],
  ['no first move', { when: 'false' }, 'playable', /no first move/, null],
  ['piles in one place', { homeAt: '[1, 0]' }, 'places', /^waste and f1 both lie at \[1, 0\],/, null],
])('%s is explained, and nothing else is blamed', (_, parts, id, explanation, line) => {
  const { ok, faults } = check(parts);
  expect(faults).toMatchObject([{ id, status: 'failed', explanation: expect.stringMatching(explanation), line }]);
  expect(ok).toBe(false);
});

test.each([
  [{ info: '' }, 'help'],
  [{ setUp: 'let base;', dealt: '(base = deck[0], deck)', accept: 'base.rank > 0' }, 'positions'],
])('%j earns advice, and still passes', (parts, id) => {
  expect(check(parts)).toMatchObject({ ok: true, faults: [{ id, status: 'advice' }] });
});

test('a failure comes with its options, and the fewest moves that lead to it', () => {
  const parts = {
    info: "help: ['Go.'], options: { mode: ['calm', 'wild'] },",
    rules: "moved() { if (options.mode === 'wild' && home.size === 2) throw new Error('Boom'); },",
  };
  const [{ example }] = check(parts).faults;
  expect(example).toMatchObject({ record: { game: 'trial', options: { mode: 'wild' }, deal: 1 }, next: 'waste>f1' });
  expect(example.record.moves.toSorted()).toEqual(['stock', 'stock', 'waste>f1']);
  const game = replay(loadScript(script(parts)), example.record);
  expect(() => game.play({ kind: 'drop', from: 'waste', to: 'f1', count: 1 })).toThrow('Boom');
});

test('state outside the table comes with the moves after which one Undo shows it', () => {
  const [{ example }] = check({ setUp: 'let n = 0;', drawn: 'n++;', when: 'n < 3' }).faults;
  expect(example).toMatchObject({ record: { moves: ['stock', 'stock', 'stock'] }, next: null });
});

test('checks that a fault gets in the way of are skipped, not passed', () => {
  const { checks } = check({ setUp: 'throw null;' });
  expect(checks.filter(({ status }) => status === 'passed').map(({ id }) => id)).toEqual(['help']);
});

test('the caller may read the clock while it breathes, and gets the real things back', () => {
  const real = () => [Math.random, Date, Date.now, performance.now, setTimeout, crypto.randomUUID];
  const before = real();
  let last = 0;
  const { ok } = check({ setUp: 'new Date(2020, 1, 1);' }, () => {
    last = Date.now() + performance.now();
  });
  expect([ok, last > 0]).toEqual([true, true]);
  check({ drawn: 'Date.now();' });
  for (const [index, now] of real().entries()) expect(now).toBe(before[index]);
});

test('a huge error message still makes a report that fits its schema', () => {
  expect(check({ drawn: "throw new Error('x'.repeat(1e6));" }).ok).toBe(false);
});

test('of very many combinations of options, a few are tried that use every value', () => {
  const values = [1, 2, 3, 4, 5];
  const sets = optionSets({ options: Object.fromEntries([...'abcdefghij'].map((name) => [name, values])) });
  expect(sets).toHaveLength(12);
  expect(new Set(sets.map((set) => set.j))).toEqual(new Set(values));
});
