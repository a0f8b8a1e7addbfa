// Compares two JSON Schemas of one message, as a program written against the earlier would feel the difference.

/** A program sends an `input` and reads an `output`. */
export type Side = 'input' | 'output';

const FLOORS = ['minimum', 'exclusiveMinimum', 'minLength', 'minItems'];
const CEILINGS = ['maximum', 'exclusiveMaximum', 'maxLength', 'maxItems'];

function variantsOf(schema) {
  const listed = schema.anyOf ?? schema.oneOf;
  if (listed) return listed.flatMap(variantsOf);
  return Array.isArray(schema.type) ? schema.type.map((type) => ({ ...schema, type })) : [schema];
}

const valuesOf = (schema) => schema.enum ?? ('const' in schema ? [schema.const] : undefined);
const kindOf = (schema) => schema.$ref ?? schema.type ?? 'anything';

/** Whether what was one kind may now be the other. */
const mayBecome = (was, now, side: Side) =>
  was === now || (side === 'input' ? was === 'integer' && now === 'number' : was === 'number' && now === 'integer');

/** What has been removed or narrowed. New fields that need not be sent, new values and new variants are additions. */
export function breaks(was, now, side: Side, path = ''): string[] {
  const [before, after] = [variantsOf(was), variantsOf(now)];
  const alike = (old, next) => mayBecome(kindOf(old), kindOf(next), side);
  const lost = before.flatMap((old) => {
    const heirs = after.filter((next) => alike(old, next)).map((next) => variantBreaks(old, next, side, path));
    return heirs.sort((a, b) => a.length - b.length)[0] ?? [`${path} is no longer ${kindOf(old)}`];
  });
  const strangers = side === 'output' ? after.filter((next) => !before.some((old) => alike(old, next))) : [];
  return [...lost, ...strangers.map((next) => `${path} may now be ${kindOf(next)}`)];
}

function variantBreaks(was, now, side: Side, path: string): string[] {
  const values = valuesOf(now);
  const gone = (valuesOf(was) ?? []).filter((value) => values && !values.includes(value));
  const within = ['items', 'additionalProperties', 'propertyNames'].filter((part) => was[part] && now[part]);
  return [
    ...gone.map((value) => `${path} has lost the value ${value}`),
    ...(side === 'input' ? tightened(was, now).map((rule) => `${path} has a stricter ${rule}`) : []),
    ...fieldBreaks(was, now, side, path),
    ...within.flatMap((part) => breaks(was[part], now[part], side, `${path}[]`)),
  ];
}

const tightened = (was, now) => [
  ...FLOORS.filter((rule) => now[rule] > (was[rule] ?? -Infinity)),
  ...CEILINGS.filter((rule) => now[rule] < (was[rule] ?? Infinity)),
  ...(now.pattern && now.pattern !== was.pattern ? ['pattern'] : []),
  ...(valuesOf(now) && !valuesOf(was) ? ['list of values'] : []),
  ...(now.additionalProperties === false && was.additionalProperties !== false ? ['list of fields'] : []),
];

function fieldBreaks(was, now, side: Side, path: string): string[] {
  const onlyIn = (a, b) => (a.required ?? []).filter((name) => !b.required?.includes(name));
  const fields = Object.entries(was.properties ?? {}).flatMap(([name, field]) =>
    now.properties?.[name] ? breaks(field, now.properties[name], side, `${path}.${name}`) : `${path}.${name} is gone`,
  );
  if (side === 'input') return [...fields, ...onlyIn(now, was).map((name) => `${path}.${name} is now required`)];
  const optional = onlyIn(was, now).filter((name) => now.properties?.[name]);
  return [...fields, ...optional.map((name) => `${path}.${name} may now be missing`)];
}
