import type { Catalogue } from '../index.ts';

export const counsel: Catalogue['counsel'] = {
  label: 'ねこのひとこと',
  offers: {
    more: 'もっと教えて',
    showMe: 'お手本を見る',
    canIWin: 'クリアできる？',
    goBack: 'クリアできる局面まで戻る',
    longer: 'もっと考えて',
    stop: '止める',
    cancel: 'キャンセル',
    anyDeal: 'そのまま配る',
  },

  // A move ends in a plain verb, so that it can stand before 「手」.
  tap: (pile) => `${pile}をタップする`,
  drop: (card, where) => `${card}を${where}置く`,
  onCard: (card) => `${card}の上に`,
  onPile: (pile) => `${pile}に`,
  places: {
    foundation: '組札に',
    cell: 'フリーセルに',
    tableau: '空いた場所に',
    stock: '山札に',
    waste: '捨て札に',
    reserve: '予備札に',
  },
  route: (from, to) => `${from}から${to}へ。`,

  thinking: 'ええと…',
  winning: (move) => `${move}と、クリアにつながりますよ。`,
  guess: (move) => `${move}のはどうでしょう？ ねこの勘ですけど。`,
  onlyMove: (move) => `${move}しかありません。`,
  nothingUseful: '役に立ちそうな手は、もう見当たりません。',
  noIdea: '今は、いい手が思いつきません。',
  whatHelp: 'ねこの手、貸しましょうか？',
  showing: 'こうすればクリアできます。',
  yes: 'はい、まだクリアできますよ。',
  no: '残念ながら、ここからはクリアできません。',
  never: 'この配りは、最初からクリアできないものでした。あなたのせいではありません。',
  unsure: 'わかりませんでした。道は見つかりませんが、まだあるかもしれません。',
  noneFound: 'クリアできる局面は見つかりませんでした。でも、あるかもしれません。',
  wentBack: (turns) => `${turns}手戻しました。ここからならクリアできます。`,
  lostBy: (move) => `敗因は、${move ?? 'この次の'}手でした。`,
  maybeLater: '敗因が次の手か、もっと後の手かは、わかりませんでした。',

  winnableOnly: 'クリアできる配りだけ',
  mayTakeLong: 'このゲームでは、見つけるのに10秒ほどかかることがあります。',
  finding: 'クリアできる配りを探しています…',
  ordinaryDeal: 'クリアできる配りが時間内に見つからなかったので、ふつうに配りました。',
  withHelp: 'ねこの手を借りました',
};
