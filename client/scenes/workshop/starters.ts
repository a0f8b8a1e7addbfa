// The scripts that a new one can begin as.
import sources from 'virtual:game-sources';
import { games } from '../../../shared/solitaire/catalogue.ts';
import template from '../../../shared/solitaire/examples/template.js?raw';
import { moduleText } from '../../text/index.ts';

export interface Starter {
  readonly id: string;
  readonly name: string;
  load(): Promise<string>;
}

export { template };

const files = import.meta.glob<string>(['../../../shared/solitaire/examples/*.js', '!**/template.js'], {
  query: '?raw',
  import: 'default',
});

/** Each is named for its file: `monte-carlo.js` is Monte Carlo. */
export const examples: readonly Starter[] = Object.entries(files).map(([path, load]) => {
  const id = path.slice(path.lastIndexOf('/') + 1, -'.js'.length);
  return { id, name: id.replaceAll('-', ' ').replace(/\b[a-z]/g, (letter) => letter.toUpperCase()), load };
});

export const bundledGames = (): Starter[] =>
  games
    .flatMap(({ id, name }) => (sources[id] ? [{ id, name: moduleText(name), load: sources[id] }] : []))
    .sort((a, b) => a.name.localeCompare(b.name));
