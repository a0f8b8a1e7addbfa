// The guide's examples, run as written. A console block belongs to the script above it.
import { expect, test } from 'vitest';
import guide from '../../../docs/writing-games.md?raw';
import { checkGame } from '../conformance/check-game.ts';
import { Game } from '../engine/game.ts';
import { kit } from '../engine/kit.ts';
import { GameConsole } from '../scripts/console.ts';
import { loadScript } from '../scripts/load.ts';

const examples = guide
  .split('```js\n')
  .slice(1)
  .map((part) => {
    const source = part.slice(0, part.indexOf('```'));
    const transcript = /```console\n(.*?)```/s.exec(part)?.[1];
    return [loadScript(source).id, source, transcript];
  });

test('the guide has examples', () => {
  expect(examples.length).toBeGreaterThanOrEqual(3);
});

test.each(examples)('%s answers its console lines as the guide says', (_, source, transcript) => {
  const lines = new GameConsole(new Game(loadScript(source), { deal: 1 }));
  const answer = (line) => {
    try {
      return lines.run(line);
    } catch (error) {
      return error.message;
    }
  };
  const typed = transcript.match(/(?<=^> ).*/gm);
  expect(typed.map((line) => `> ${line}\n${answer(line)}\n`).join('')).toBe(transcript);
});

test.each(examples)('%s passes Check', (_, source) => {
  expect(
    checkGame(() => loadScript(source)).checks.filter(({ status }) => status === 'failed' || status === 'skipped'),
  ).toEqual([]);
});

test('the guide names every helper in the kit', () => {
  expect(Object.keys(kit).filter((name) => !new RegExp(`\`${name}[\`(]`).test(guide))).toEqual([]);
});
