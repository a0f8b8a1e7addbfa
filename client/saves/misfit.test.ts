import { expect, it } from 'vitest';
import { noteOf } from '../../shared/saves/fingerprint.ts';
import { gameIdOf, scriptIdOf } from '../../shared/saves/script.ts';
import { ACES, idOf } from '../../shared/saves/testing/samples.ts';
import { games } from '../../shared/solitaire/catalogue.ts';
import { LocalDealer } from '../../shared/solitaire/engine/dealer.ts';
import { parseRecord } from '../../shared/solitaire/engine/record.ts';
import { loadScript } from '../../shared/solitaire/scripts/load.ts';
import { misfitOf } from './misfit.ts';

const game = gameIdOf(idOf(1));
const load = (source) => {
  const module = { ...loadScript(source), id: game };
  return { module, dealer: new LocalDealer(module) };
};

async function afterEdit(from, to, rules = 1) {
  expect(ACES).toContain(from);
  const record = parseRecord({ game, rules, deal: 3, options: { pace: 'brisk' }, moves: ['t1>f1', 't2>f1'] });
  const update = await load(ACES.replace('rules: 1', `rules: ${rules}`)).dealer.open(record);
  return misfitOf({ record, ...noteOf(update) }, load(ACES.replace(from, to)));
}

it.each([
  ['its name', 'Aces <b>', 'Ones <b>'],
  ['where a pile lies', '[3, 0]', '[2, 0]'],
  ['the scoring', '+= 5', '+= 7'],
  ['a new option', 'options: {', 'options: { suits: [1, 2],'],
  ['a new, empty pile', 'return {', "table.pile('waste', { at: () => [1, 0] }); return {"],
  ['a later version of the rules', 'rules: 1', 'rules: 2'],
])('a save outlives a change to %s', async (_, from, to) => {
  expect(await afterEdit(from, to)).toBeNull();
});

it.each([
  [
    'a move is now refused',
    'accept: () => true',
    "accept: () => home.empty || 'One is enough.'",
    { is: 'move', detail: 'Move 2, t2>f1, is illegal: One is enough.' },
  ],
  ['an option has gone', 'pace:', 'speed:', { is: 'option', name: 'pace' }],
  ['a choice has gone', "'brisk'", "'wild'", { is: 'choice', name: 'pace', value: 'brisk' }],
  ['the same moves now carry other cards', 'aces.map', 'aces.reverse().map', { is: 'cards' }],
  ['the script throws', 'score.value += 5', 'missing()', { is: 'fault', fault: { line: 18 } }],
])('says so when %s', async (_, from, to, misfit) => {
  expect(await afterEdit(from, to)).toMatchObject(misfit);
});

it('says so when the version of the rules has gone', async () => {
  expect(await afterEdit('rules: 1', 'rules: 1', 2)).toEqual({ is: 'rules', had: 2, has: 1 });
});

it('takes no bundled game for a script’s', () => {
  expect(games.filter(({ id }) => scriptIdOf(id))).toEqual([]);
  expect(scriptIdOf(game)).toBe(idOf(1));
});
