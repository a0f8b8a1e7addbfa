// What the table says to the author of a script that misuses it.
import { TextError } from '../../text.ts';

export const slips = {
  noCount: () =>
    new TextError({
      en: "Say how many piles, as in table.piles('t', 7, { … }).",
      ja: "table.piles('t', 7, { … }) のように、山の数を指定してください。",
    }),
  pileName: (id: string) =>
    new TextError({
      en: `"${id}" cannot name a pile: use a letter, then letters, digits or hyphens.`,
      ja: `"${id}" は山の名前に使えません。英字で始め、英字・数字・ハイフンで書いてください。`,
    }),
  pileTaken: (id: string) =>
    new TextError({ en: `There is already a pile named "${id}".`, ja: `"${id}" という山はすでにあります。` }),
  manyPiles: (most: number) =>
    new TextError({ en: `A table has ${most} piles at most.`, ja: `テーブルに置ける山は${most}個までです。` }),

  counterName: (name: string, kind: string) =>
    new TextError({ en: `"${name}" cannot name a ${kind}.`, ja: `"${name}" は ${kind} の名前に使えません。` }),
  counterTaken: (name: string) =>
    new TextError({ en: `"${name}" is already counted.`, ja: `"${name}" という counter か tally はすでにあります。` }),
  manyCounters: (most: number) =>
    new TextError({
      en: `A table has ${most} counters and tallies at most.`,
      ja: `counter と tally は、合わせて${most}個までです。`,
    }),

  movedTwice: (card: string) =>
    new TextError({ en: `One transfer moves ${card} twice.`, ja: `1回の transfer で ${card} を2度動かしています。` }),
  noTarget: () =>
    new TextError({
      en: 'Each leg of a transfer needs `to`, a pile on this table.',
      ja: 'transfer の各引数には、このテーブルの山を指す `to` が必要です。',
    }),
  noCard: () =>
    new TextError({
      en: 'A card to be moved is undefined. Was its pile empty?',
      ja: '動かすカードが undefined です。山が空ではありませんか？',
    }),
  notACard: (value: string) =>
    new TextError({
      en: `Only the deck's cards can be moved, and ${value} is not one.`,
      ja: `動かせるのはデッキのカードだけです。${value} はカードではありません。`,
    }),
};
