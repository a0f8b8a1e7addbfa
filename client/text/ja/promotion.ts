import type { Tally } from '../../../shared/riddler/view.ts';
import type { Catalogue } from '../index.ts';

const shortfall = ({ right, passMark }: Tally, name: string) =>
  `正解は${right}問、合格ラインは${passMark}問でした。${name}さん、ドンマイです。`;

export const promotion: Catalogue['promotion'] = {
  title: { promoted: '昇級！', missed: 'ざんねん', out: 'ライフ切れ' },
  summary: {
    promoted: ({ right }, name) => `${right}問正解。${name}さん、お見事です。`,
    missed: shortfall,
    out: shortfall,
  },
  rank: (name) => `ランク：${name}`,
  ladder: 'ランク',
  trickier: 'ここから、もっと難しくなります。',
  lastLevel: 'このゲームはここまでです。',
  companions: (names) => `${names}もいっしょに昇級しました。`,
  lifeLost: (lives) => `ライフが1つ減って、残り${lives}です。`,
  stayAndWatch: '最後のライフでした。続きを観戦しましょう！',
  gameOver: '最後のライフでした。遊んでくれてありがとう！',
  play: (level) => `レベル${level}へ`,
  watch: (level) => `レベル${level}を観戦`,
  results: '結果を見る',

  ceremony: {
    promoted: (cats, level) => `${cats}匹がレベル${level}に合格しました。`,
    nobody: '手ごわいレベルでした！',
    comfort: '今回は昇級なし。ひげをぴんと張って、次のチャンスへ。',
    cats: '昇級したねこ',
    next: (level) => `次は ${level}`,
  },
};
