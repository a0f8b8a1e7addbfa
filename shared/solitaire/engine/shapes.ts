// A script has no compiler, so what it hands the engine is checked as it arrives, in words that its author can act on.
import { TextError, type Translated } from '../../text.ts';
import type { Leg, PileSpec, Point, Rules } from './api.ts';
import { SUITS } from './card.ts';

/** Far beyond any real game, and small enough that every table can be drawn. */
export const TABLE_LIMITS = { piles: 200, counters: 100, cards: 416, place: 100, name: 32 };

/** In characters. A label is a pile's `name`, or what its tap does. */
export const TEXT_LIMITS = { badge: 40, label: 100, reason: 500 };

/** What a field must be, and how to say so. */
type Shape = readonly [expected: Translated, fits: (value: unknown) => boolean];

const isObject = (value: unknown): value is Record<string, unknown> => typeof value === 'object' && value !== null;
const isFunction = (value: unknown) => typeof value === 'function';
const isWhole = (value: unknown, least: number, most: number) =>
  Number.isInteger(value) && (value as number) >= least && (value as number) <= most;
const isString = (value: unknown, longest: number) => typeof value === 'string' && value.length <= longest;

export const isText = (value: unknown, longest: number) =>
  isObject(value)
    ? isString(value.en, longest) && (value.ja === undefined || isString(value.ja, longest))
    : isString(value, longest);

export const isCoordinate = (value: unknown) => typeof value === 'number' && Math.abs(value) <= TABLE_LIMITS.place;
export const isPoint = (value: unknown): value is Point =>
  Array.isArray(value) && value.length === 2 && value.every(isCoordinate);

const FUNCTION: Shape = [{ en: 'a function', ja: '関数' }, isFunction];
const PLACE: Shape = [
  { en: 'a point such as [0, 1], or a function that gives one', ja: '[0, 1] のような座標か、それを返す関数' },
  (it) => isPoint(it) || isFunction(it),
];
const COUNT: Shape = [{ en: 'a whole number from 1', ja: '1以上の整数' }, (it) => isWhole(it, 1, TABLE_LIMITS.cards)];
const oneOf = (...values: unknown[]): Shape => {
  const list = values.map((value) => `'${value}'`).join(', ');
  return [{ en: `one of ${list}`, ja: `${list} のいずれか` }, (it) => values.includes(it)];
};
const listOf = (expected: Translated, fits: Shape[1]): Shape => [
  expected,
  (it) => Array.isArray(it) && it.length > 0 && it.every(fits),
];

const textUpTo = (longest: number): Shape => [
  { en: `text of ${longest} characters at most`, ja: `${longest}文字以下のテキスト` },
  (it) => isText(it, longest),
];
const orFunction = ([expected, fits]: Shape): Shape => [
  { en: `${expected.en}, or a function that gives it`, ja: `${expected.ja}、またはそれを返す関数` },
  (it) => fits(it) || isFunction(it),
];

const SIGNS = oneOf('redeal', 'spent', 'paw', 'none');
/** What a pile shows, whether it is written out or a function gives it. */
const LOOKS = {
  name: textUpTo(TEXT_LIMITS.label),
  label: textUpTo(TEXT_LIMITS.label),
  badge: textUpTo(TEXT_LIMITS.badge),
  mark: [
    { en: `a rank from 1 to 13 or ${SIGNS[0].en}`, ja: `1〜13の数字か、${SIGNS[0].ja}` },
    (it) => isWhole(it, 1, 13) || SIGNS[1](it),
  ],
} satisfies Record<string, Shape>;
const TAP: Record<keyof NonNullable<PileSpec['tap']>, Shape> = {
  label: orFunction(LOOKS.label),
  when: FUNCTION,
  run: FUNCTION,
};
const PILE: Record<keyof PileSpec, Shape> = {
  at: PLACE,
  upright: PLACE,
  sideways: PLACE,
  role: oneOf('tableau', 'foundation', 'cell', 'stock', 'waste', 'reserve'),
  name: orFunction(LOOKS.name),
  fan: oneOf('none', 'down', 'right'),
  show: COUNT,
  room: COUNT,
  mark: orFunction(LOOKS.mark),
  badge: FUNCTION,
  asks: [{ en: 'true or false', ja: 'true または false のどちらか' }, (it) => typeof it === 'boolean'],
  grab: FUNCTION,
  accept: FUNCTION,
  drop: FUNCTION,
  tap: [{ en: 'an object with label, when and run', ja: 'label、when、run を持つオブジェクト' }, isObject],
  holds: FUNCTION,
};
const DECK: Record<keyof NonNullable<Rules['deck']>, Shape> = {
  suits: listOf({ en: "a list of 'C', 'D', 'H' and 'S'", ja: "'C'、'D'、'H'、'S' の配列" }, oneOf(...SUITS)[1]),
  ranks: listOf({ en: 'a list of ranks from 1 to 13', ja: '1〜13の数字の配列' }, (it) => isWhole(it, 1, 13)),
  copies: COUNT,
  order: oneOf('microsoft'),
};
const RULES: Record<keyof Rules, Shape> = {
  deck: [{ en: 'an object', ja: 'オブジェクト' }, isObject],
  deal: FUNCTION,
  moved: FUNCTION,
  settle: FUNCTION,
  won: FUNCTION,
  possible: FUNCTION,
  safe: FUNCTION,
  finish: oneOf('home', 'draw', 'forced'),
};

/** An unknown field is refused: it is a slip today, and could be a hook of a later API. */
export const strayField = (what: Translated, field: string, fields: readonly string[]) =>
  new TextError({
    en: `${what.en} cannot have \`${field}\`. The fields are ${fields.join(', ')}.`,
    ja: `${what.ja}に \`${field}\` は書けません。使えるフィールドは ${fields.join(', ')} です。`,
  });

function checkFields(what: Translated, value: unknown, shapes: Record<string, Shape>, needed: string[] = []): void {
  if (!isObject(value))
    throw new TextError({ en: `${what.en} must be an object.`, ja: `${what.ja}はオブジェクトにしてください。` });
  for (const field of [...needed, ...Object.keys(value)]) {
    const shape = Object.hasOwn(shapes, field) ? shapes[field] : undefined;
    if (!shape) throw strayField(what, field, Object.keys(shapes));
    const leftOut = value[field] === undefined && !needed.includes(field);
    if (!leftOut && !shape[1](value[field]))
      throw new TextError({
        en: `${what.en} needs \`${field}\` to be ${shape[0].en}.`,
        ja: `${what.ja}の \`${field}\` は、${shape[0].ja}にしてください。`,
      });
  }
}

export function checkPileSpec(id: string, spec: PileSpec): void {
  checkFields({ en: `The pile "${id}"`, ja: `山「${id}」` }, spec, PILE);
  if (spec.tap) checkFields({ en: `The tap of "${id}"`, ja: `山「${id}」のタップ` }, spec.tap, TAP, Object.keys(TAP));
}

/** Passes on what one of a pile's functions gave, if it can be shown. Only a label cannot be null. */
export function checkedLook<Value>(id: string, field: keyof typeof LOOKS, value: Value): Value {
  const [expected, fits] = LOOKS[field];
  if (fits(value) || (value === null && field !== 'label')) return value;
  throw new TextError({
    en: `The pile "${id}" needs \`${field}\` to give ${expected.en}.`,
    ja: `山「${id}」の \`${field}\` は、${expected.ja}を返すようにしてください。`,
  });
}

const LEG: readonly string[] = ['cards', 'to', 'faceUp', 'under'] satisfies (keyof Leg)[];

export function checkLeg(leg: Leg): void {
  if (!Array.isArray(leg?.cards)) {
    throw new TextError({
      en: 'Each leg of a transfer is { cards, to }, and `cards` is a list, even of one card.',
      ja: 'transfer の各引数は { cards, to } です。`cards` は、1枚でも配列にしてください。',
    });
  }
  const stray = Object.keys(leg).find((field) => !LEG.includes(field));
  if (stray) throw strayField({ en: 'A leg of a transfer', ja: 'transfer の引数' }, stray, LEG);
}

export function checkRules(rules: Rules): void {
  checkFields({ en: 'What `create` returns', ja: '`create` の戻り値' }, rules, RULES, ['deal', 'won']);
  if (!rules.deck) return;
  checkFields({ en: 'The deck', ja: 'デッキ' }, rules.deck, DECK);
  const { suits = SUITS, ranks, copies = 1 } = rules.deck;
  if (suits.length * (ranks?.length ?? 13) * copies > TABLE_LIMITS.cards) {
    throw new TextError({
      en: `A deck can have ${TABLE_LIMITS.cards} cards at most.`,
      ja: `デッキのカードは${TABLE_LIMITS.cards}枚までです。`,
    });
  }
}
