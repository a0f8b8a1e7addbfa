// The engine's message catalogue: why a move is refused, in words for the player.
import type { Translated } from '../../text.ts';

type Catalogue = Record<string, Translated | ((...details: never[]) => Translated)>;

export const reasons = {
  noSuchPile: (id: string) => ({ en: `There is no pile named ${id}.`, ja: `${id} という山はありません。` }),
  tooFewCards: { en: 'That pile does not have that many cards.', ja: 'その山には、それだけの枚数がありません。' },
  samePile: { en: 'Those cards are there already.', ja: 'そのカードはもうそこにあります。' },
  faceDown: { en: 'Face-down cards stay where they are.', ja: '裏向きのカードは動かせません。' },
  cannotGrab: { en: 'Cards cannot be taken from there.', ja: 'そこからはカードを取れません。' },
  cannotDrop: { en: 'Cards cannot be put there.', ja: 'そこにはカードを置けません。' },
  cannotTap: { en: 'There is nothing to do there.', ja: 'そこでできることはありません。' },
  gameWon: { en: 'The game is already won.', ja: 'このゲームはもうクリアしています。' },

  topCardOnly: { en: 'Only the top card can move.', ja: '動かせるのは、一番上のカードだけです。' },
  oneAtATime: { en: 'Only one card at a time can go there.', ja: 'そこには1枚ずつしか置けません。' },
  notARun: {
    en: 'Those cards are not in sequence, so they cannot move together.',
    ja: '順に並んでいないカードは、まとめて動かせません。',
  },
  occupied: { en: 'A cell holds only one card.', ja: 'フリーセルに置けるのは1枚だけです。' },
  needsAce: { en: 'A foundation starts with an Ace.', ja: '組札はエースから始めます。' },
  needsKing: { en: 'Only a King can fill an empty column.', ja: '空いた列に置けるのはキングだけです。' },
  downAlternating: { en: 'Build down, in alternating colours.', ja: '赤と黒を交互に、1つ小さい数字を重ねます。' },
  downInSuit: { en: 'Build down, in the same suit.', ja: '同じスートの、1つ小さい数字を重ねます。' },
  downAnySuit: { en: 'Build down, a rank at a time, in any suit.', ja: 'スートに関係なく、1つ小さい数字を重ねます。' },
  nextRank: {
    en: 'Play a card that is one rank higher or lower.',
    ja: '出せるのは、数字が1つ大きいか小さいカードです。',
  },
  neverFilled: {
    en: 'An empty pile stays empty in this game.',
    ja: 'このゲームでは、空いた場所にカードを置けません。',
  },
  covered: { en: 'That card is still covered.', ja: 'そのカードには、まだほかのカードが重なっています。' },
  upInSuit: {
    en: 'A foundation is built up in one suit, a rank at a time.',
    ja: '組札には、同じスートの1つ大きい数字を重ねます。',
  },
  runTooLong: (limit: number) => ({
    en: `There is only room to move ${limit === 1 ? 'one card' : `${limit} cards`} at a time.`,
    ja: `今の空きでは、一度に${limit}枚しか動かせません。`,
  }),
  stockSpent: { en: 'There are no cards left to draw.', ja: '山札はもうありません。' },
  noRedeals: { en: 'There are no redeals left.', ja: '配り直しはもうできません。' },
} satisfies Catalogue;

export const tapLabels = {
  draw: { en: 'Draw', ja: '山札をめくる' },
  drawWithRedeals: (left: number) => ({
    en: `Draw, ${left} ${left === 1 ? 'redeal' : 'redeals'} left`,
    ja: `山札をめくる（配り直しは残り${left}回）`,
  }),
  dealRow: { en: 'Deal a row', ja: '列に1枚ずつ配る' },
  redeal: (left: number) => ({ en: `Redeal, ${left} left`, ja: `配り直す（残り${left}回）` }),
  turnWaste: { en: 'Turn the waste over', ja: '捨て札を山札に戻す' },
} satisfies Catalogue;

// Every game on the page shares these, and a script is handed them by the kit.
for (const words of [...Object.values(reasons), ...Object.values(tapLabels)]) Object.freeze(words);
