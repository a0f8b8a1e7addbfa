import type { Catalogue } from '../index.ts';

export const settings: Catalogue['settings'] = {
  heading: '設定',
  language: '言語 · Language',
  languageMissing: 'その言語を読み込めませんでした。接続を確認して、再読み込みしてください。',
  automatic: '自動',
  felt: 'テーブルの色',
  felts: { green: '緑', teal: '青緑', indigo: '藍', plum: '梅紫', charcoal: '炭' },
  cardBack: 'カードの裏',
  cardBacks: { lacquer: '漆', night: '夜', matcha: '抹茶', blossom: '桜', ink: '墨' },
  fourColour: '4色のカード',
  motion: 'アニメーション',
  motions: { slow: '遅い', normal: '普通', fast: '速い', off: 'なし' },
  systemMotion: '端末が動きを減らす設定のため、アニメーションはオフです。',
  leftHanded: '左利き用の配置',
  autoPlay: '安全なカードを自動で組札へ',
  winnableOnly: 'クリアできる配りだけ',
  winnableChoices: { quick: '速いとき', always: 'いつも', never: 'しない' },
  showClock: '時間を表示',
  sound: 'サウンド',
  fullScreen: '全画面',
  notStored: 'このブラウザに設定を保存できませんでした。ページを閉じるまで有効です。',
};
