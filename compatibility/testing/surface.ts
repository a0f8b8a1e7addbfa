// All that a program can be written against, read from the product as it is now.
import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import * as z from 'zod';
import { commands } from '../../server/cli/commands.ts';
import { helpText } from '../../server/cli/help.ts';
import { readSettings } from '../../server/cli/settings.ts';
import { packageRoot } from '../../server/installation.ts';
import { serveMetrics } from '../../server/metrics/prometheus.ts';
import { builtInPacks } from '../../server/packs/built-in.ts';
import { openParlour } from '../../server/testing/test-parlour.ts';
import { pushes, requests, routes } from '../../shared/protocol/messages.ts';
import { uploadHead } from '../../shared/protocol/packs.ts';
import { errorCodes, refusal } from '../../shared/protocol/reply.ts';
import { scriptUpload } from '../../shared/protocol/saves.ts';
import { packFormat } from '../../shared/riddler/pack.ts';
import { roomView } from '../../shared/riddler/view.ts';
import { kit } from '../../shared/solitaire/engine/kit.ts';
import { recordSchema } from '../../shared/solitaire/engine/record.ts';
import * as library from '../../shared/solitaire/library.ts';
import type { Side } from './breaks.ts';

/** Listed once, and named wherever a message holds one. */
const SHARED = { view: roomView, record: recordSchema, pack: packFormat };

const namesOfSchemas = (leaving?: z.ZodType) => {
  const names = z.registry<{ id: string }>();
  for (const [id, schema] of Object.entries(SHARED)) if (schema !== leaving) names.add(schema, { id });
  return names;
};

function jsonSchema(schema: z.ZodType, side: Side) {
  // A pack's output is made by transforms, which have no schema. It parses to itself, so its input stands for it.
  const io = schema === packFormat ? 'input' : side;
  const options = { io, metadata: namesOfSchemas(schema), unrepresentable: 'any' } as const;
  const { $schema, $defs, ...json } = z.toJSONSchema(schema, options);
  const isNoise = (key, value) =>
    Math.abs(value) === Number.MAX_SAFE_INTEGER || (io === 'output' && key === 'additionalProperties' && !value);
  return JSON.parse(JSON.stringify(json, (key, value) => (isNoise(key, value) ? undefined : value)));
}

function schemas() {
  const all: Record<string, Partial<Record<Side, z.ZodType>>> = {
    ...requests,
    ...routes,
    ...Object.fromEntries(Object.entries(pushes).map(([name, output]) => [name, { output }])),
    '/api/packs/save, first line': { input: uploadHead },
    '/api/saves/script, text': { input: scriptUpload },
    refusal: { output: refusal },
    view: { output: roomView },
    record: { input: recordSchema, output: recordSchema },
    pack: { input: packFormat },
  };
  const bothSides = (sides) => Object.entries(sides).map(([side, schema]) => [side, jsonSchema(schema, side)]);
  return Object.fromEntries(Object.entries(all).map(([name, sides]) => [name, Object.fromEntries(bothSides(sides))]));
}

/** Each command is offered every flag in the help. The unknown one after it stops the command from running. */
async function commandLines() {
  const flags = new Set(helpText().match(/--[a-z-]+/g));
  const lines = [];
  for (const [name, command] of Object.entries(commands)) {
    lines.push(name);
    const { run } = await command.load();
    const attempt = async (...args: string[]) => run(args);
    for (const flag of flags) {
      const complaint = await attempt(`${flag}=1`, '--no-such-flag').catch(String);
      if (complaint.includes('does not take an argument')) lines.push(`${name} ${flag}`);
      else if (complaint.includes("'--no-such-flag'")) lines.push(`${name} ${flag} VALUE`);
    }
  }
  return lines;
}

function environment() {
  const asked = new Set();
  const get = (given, name) => asked.add(name) && given[name];
  readSettings(new Proxy({ METRICS_PORT: '0' }, { get }));
  return [...asked];
}

async function metrics() {
  const meter = await serveMetrics('127.0.0.1', 0);
  await openParlour({ meter });
  const text = await (await fetch(`http://127.0.0.1:${meter.port}/metrics`)).text();
  return text.match(/(?<=^# TYPE )neko_.*/gm);
}

/** Types leave nothing to ask at run time, so these come from the source: `Pile`, and `Pile.top`. */
function types() {
  const read = (file) => readFileSync(join(packageRoot, 'shared/solitaire', file), 'utf8');
  const source = ['engine/api.ts', 'engine/position.ts', 'conformance/report.ts', 'library.ts'].map(read).join('\n');
  const members = [...source.matchAll(/^export interface (\w+).*?^}/gms)].flatMap(([body, name]) =>
    [...body.matchAll(/^ {2}(?:readonly )?(\w+)/gm)].map(([, member]) => `${name}.${member}`),
  );
  return [...source.match(/(?<=^export (?:type|interface) )\w+/gm), ...members];
}

const games = () =>
  library.games.flatMap(({ id, options = {} }) => [
    id,
    ...Object.entries(options).flatMap(([name, values]) => [
      `${id} ${name} is ${values[0]} by default`,
      ...values.map((value) => `${id} ${name}=${value}`),
    ]),
  ]);

export const currentSurface = async () => ({
  names: {
    commands: await commandLines(),
    environment: environment(),
    metrics: await metrics(),
    errorCodes,
    games: games(),
    packs: [...builtInPacks.keys()],
    library: Object.keys(library),
    kit: Object.keys(kit),
    types: types(),
  },
  schemas: schemas(),
});
