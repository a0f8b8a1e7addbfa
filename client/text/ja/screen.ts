import type { Catalogue } from '../index.ts';

export const screen: Catalogue['screen'] = {
  choices: '選択肢',
  answered: '解答した人',
  done: '解答済み',
  solvedBy: (count) => (count === 0 ? '全員ひっかかりました！' : `${count}匹が正解！`),
  appeals: (count) => `ホストが${count}件の異議を確認中…`,
  ready: (done, total) => `${total}人中${done}人が準備完了`,
  nobodyHere: 'プレイヤーが戻るのを待っています',
  lateJoin: 'このルームに参加',
  joinIn: '途中参加',
};
