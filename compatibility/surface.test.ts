import { existsSync, readdirSync, writeFileSync } from 'node:fs';
import { expect, test } from 'vitest';
import * as z from 'zod';
import { handoffFor } from '../client/app/address.ts';
import { breaks } from './testing/breaks.ts';
import { SAMPLES, sample, samplePath } from './testing/samples.ts';
import { currentSurface } from './testing/surface.ts';

const ofEveryRelease = (file: string) =>
  readdirSync(SAMPLES)
    .map((release) => `${release}/${file}`)
    .filter((name) => existsSync(samplePath(name)));

test('nothing that a release offered to programs has been removed or narrowed', async () => {
  const now = await currentSurface();
  if (process.env.WRITE_SURFACE) writeFileSync(process.env.WRITE_SURFACE, JSON.stringify(now, null, 2), { flag: 'wx' });

  expect(ofEveryRelease('surface.json')).toContain('1/surface.json');
  for (const listing of ofEveryRelease('surface.json')) {
    const { names, schemas } = sample(listing);
    const gone = Object.entries(names).flatMap(([kind, listed]) =>
      listed.filter((name) => !now.names[kind].includes(name)).map((name) => `${kind}: ${name} is gone`),
    );
    const narrowed = Object.entries(schemas).flatMap(([name, sides]) =>
      Object.entries(sides).flatMap(([side, was]) => {
        const schema = now.schemas[name]?.[side];
        return schema ? breaks(was, schema, side, `${name} ${side}`) : `${name} is gone`;
      }),
    );
    expect([...gone, ...narrowed], listing).toEqual([]);
  }
});

test.each(ofEveryRelease('addresses.json'))('each address in %s leads where it did', (listing) => {
  for (const [address, place] of Object.entries(sample(listing))) {
    expect(handoffFor(new URL(address, 'http://parlour.test')), address).toMatchObject(place);
  }
});

const name = z.string().max(10);
const step = (is: string, more = {}) => z.object({ step: z.literal(is), ...more });

test.each([
  ['input', z.object({ name }), z.object({ name: z.string(), coat: name.optional() }), []],
  ['input', z.object({ name }), z.object({ name, coat: name }), ['.coat is now required']],
  ['input', z.object({ name }), z.object({}), ['.name is gone']],
  ['input', z.array(name), z.array(name.max(9)), ['[] has a stricter maxLength']],
  ['input', name, name.min(1).regex(/a/), [' has a stricter minLength', ' has a stricter pattern']],
  ['input', name.nullable(), name, [' is no longer null']],
  ['input', z.number(), z.int(), [' is no longer number']],
  ['input', z.enum(['a', 'b']), z.enum(['a', 'c']), [' has lost the value b']],
  ['output', z.object({ name }), z.object({ name, coat: name }), []],
  ['output', z.object({ name }), z.object({ name: name.optional() }), ['.name may now be missing']],
  ['output', name, name.nullable(), [' may now be null']],
  ['output', z.union([step('a'), step('b')]), z.union([step('c'), step('b'), step('a')]), []],
  ['output', z.union([step('a'), step('b', { name })]), z.union([step('a'), step('b')]), ['.name is gone']],
])('the comparison tells an addition from a break: %s %$', (side, was, now, expected) => {
  const [before, after] = [was, now].map((schema) => z.toJSONSchema(schema, { io: side }));
  expect(breaks(before, after, side)).toEqual(expected);
});
