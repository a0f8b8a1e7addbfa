import { parseArgs } from 'node:util';
import { games } from '../../shared/solitaire/catalogue.ts';
import { inLanguage } from '../../shared/text.ts';

export async function run(args: string[]): Promise<number> {
  parseArgs({ args });
  const width = Math.max(...games.map((game) => game.id.length));
  const lines = games.map(({ id, name, options = {} }) => {
    const choices = Object.entries(options).map(([option, values]) => `${option}=${values.join('|')}`);
    return [id.padEnd(width), inLanguage(name), ...choices].join('  ');
  });
  console.log(lines.join('\n'));
  return 0;
}
