// The scripts that a new one can begin as.
import sources from 'virtual:game-sources';
import { games } from '../../../shared/solitaire/catalogue.ts';
import { moduleText, pageLanguage } from '../../text/index.ts';
import { templateIn } from './template.ts';

export interface Starter {
  readonly id: string;
  readonly name: string;
  load(): Promise<string>;
}

export const template = (): string => templateIn(pageLanguage());

const EXAMPLES = [
  { id: 'calculation', name: { en: 'Calculation', ja: 'カルキュレーション' } },
  { id: 'monte-carlo', name: { en: 'Monte Carlo', ja: 'モンテカルロ' } },
  { id: 'osmosis', name: { en: 'Osmosis', ja: 'オスモシス' } },
];

const files = import.meta.glob<string>(['../../../shared/solitaire/examples/*.js', '!**/template.js'], {
  query: '?raw',
  import: 'default',
});

export const examples = (): Starter[] =>
  EXAMPLES.flatMap(({ id, name }) => {
    const load = files[`../../../shared/solitaire/examples/${id}.js`];
    return load ? [{ id, name: moduleText(name), load }] : [];
  });

export const bundledGames = (): Starter[] =>
  games
    .flatMap(({ id, name }) => (sources[id] ? [{ id, name: moduleText(name), load: sources[id] }] : []))
    .sort((a, b) => a.name.localeCompare(b.name, pageLanguage()));
