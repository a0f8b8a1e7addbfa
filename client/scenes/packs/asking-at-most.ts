import type { Pack } from '../../../shared/riddler/pack.ts';

/** A level that would ask more draws `most` at random instead, and its pass mark shrinks in proportion. */
export const askingAtMost = (pack: Pack, most: number): Pack => ({
  ...pack,
  levels: pack.levels.map((level) =>
    level.ask <= most
      ? level
      : {
          ...level,
          ask: most,
          pass: Math.round((level.pass * most) / level.ask) || Math.min(level.pass, 1),
          shuffle: true,
        },
  ),
});
