import type { Role, Suit } from '../../../shared/solitaire/engine/api.ts';
import type { Catalogue } from '../index.ts';

const RANKS = ['エース', '2', '3', '4', '5', '6', '7', '8', '9', '10', 'ジャック', 'クイーン', 'キング'];
const SUITS: Record<Suit, string> = { C: 'クラブ', D: 'ダイヤ', H: 'ハート', S: 'スペード' };
const ROLES: Record<Role, string> = {
  tableau: '場札',
  foundation: '組札',
  cell: 'フリーセル',
  stock: '山札',
  waste: '捨て札',
  reserve: '予備札',
};

export const cards: Catalogue['cards'] = {
  table: 'カードテーブル',
  card: (rank, suit) => `${SUITS[suit]}の${RANKS[rank - 1]}`,
  run: (card, riders) => (riders > 0 ? `${card}とその上の${riders}枚` : card),
  pile: (role, number) => `${ROLES[role]}${number ?? ''}`,
  pileSummary(pile, size, faceDown) {
    if (size === 0) return `${pile}、空き`;
    return `${pile}、${size}枚${faceDown > 0 ? `、うち裏向き${faceDown}枚` : ''}`;
  },
  moved: (run, pile) => `${run}を${pile}へ。`,
  turnedUp: (names, pile) => `${pile}に${names.join('、')}が出ました。`,
  selected: (run, piles) => `${run}を持っています。置ける場所は、${piles.join('、')}です。`,
  nowhere: (run) => `${run}を置くのによい場所はありません。`,
  many: (count) => `カード${count}枚`,
  rearranged: 'ほかのカードも動きました。',
  whichOne: '置ける場所がいくつかあります。どこにしますか？',
  canFinish: 'Fキーで自動クリアできます。',
  undone: '元に戻しました。',
  redone: 'やり直しました。',
};
