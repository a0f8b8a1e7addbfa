// Which options and deals are tried. The choice is the same every time, so a report can be repeated.
import { randomStream } from '../../random.ts';
import type { GameModule, Options, OptionValue } from '../engine/api.ts';
import { MAX_DEAL } from '../engine/deck.ts';
import type { Plan } from './sitting.ts';

const MOST_OPTION_SETS = 12;
/** Up to this many sets of options each get all of a probe's deals. More than that share them out. */
export const SETS_IN_FULL = 4;

/** Every combination, the defaults first; or, of too many, a few that between them use as many values as they can. */
export function optionSets({ options = {} }: GameModule): Options[] {
  const choices = Object.entries(options);
  if (choices.reduce((product, [, values]) => product * values.length, 1) <= MOST_OPTION_SETS) {
    return choices.reduce<Options[]>(
      (sets, [name, values]) => sets.flatMap((set) => values.map((value) => ({ ...set, [name]: value }))),
      [{}],
    );
  }
  const random = randomStream(1);
  const pick = (values: readonly OptionValue[], set: number) =>
    (values[set] ?? values[Math.floor(random() * values.length)]) as OptionValue;
  return Array.from({ length: MOST_OPTION_SETS }, (_, set) =>
    Object.fromEntries(choices.map(([name, values]) => [name, pick(values, set)])),
  );
}

/** Deal 1 comes first, being the easiest to talk about. The rest are from the whole range, odd and even in turn. */
export function plansFor(sets: readonly Options[], deals: number, seed: number): Plan[] {
  const random = randomStream(seed);
  return Array.from({ length: Math.ceil(deals * Math.min(1, SETS_IN_FULL / sets.length)) }).flatMap((_, round) => {
    const deal = round === 0 ? 1 : 2 * Math.ceil((random() * (MAX_DEAL - 1)) / 2) + ((round + 1) % 2);
    return sets.map((options) => ({ options, deal }));
  });
}
