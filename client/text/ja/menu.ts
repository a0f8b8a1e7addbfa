import type { Catalogue } from '../index.ts';
import { dotted } from './common.ts';

export const menu: Catalogue['menu'] = {
  back: '入口',
  heading: 'ソリティア',
  signedInAs: 'ログイン中：',
  riddler: 'なぞなぞ',
  statistics: '成績',

  search: (games) => `${games}種類から検索`,
  show: '表示',
  all: (games) => `すべて ${games}`,
  favourites: 'お気に入り',
  mine: (games) => `自作 ${games}`,
  toContinue: (games) => `プレイ中 ${games}`,
  games: 'ゲーム',
  shown: (games) => `${games}種類`,
  noMatch: (query) => `ねこが棚をぜんぶ探しましたが、「${query}」は見つかりませんでした。`,
  empty: {
    favourites: 'お気に入りはまだありません。ゲームの星を押すと、ここに並びます。',
    unfinished: 'プレイ中のゲームはありません。途中でやめたゲームは、ここに残ります。',
    mine: '工房で作ったゲームが、ここに並びます。',
    family: 'この棚は空です。',
  },
  showAll: 'すべて表示',

  difficulty: { 1: 'やさしい', 2: 'ふつう', 3: 'むずかしい' },
  favourite: (game) => `お気に入り：${game}`,
  notStored: 'このブラウザにお気に入りを保存できませんでした。ページを閉じるまで有効です。',
  inProgress: 'プレイ中',
  own: '自作',
  workshop: '工房',
  invent: '自分のゲームを作ろう',
  inventAbout: '10分と少しのJavaScriptで、この棚に並べられます。友だちにもらったゲームも開けます。',
  openWorkshop: '工房を開く',

  waiting: '続きが待っています',
  continueGame: '続きから',
  moreWaiting: (games) => `ほか${games}件`,
  deal: (deal) => `ゲーム番号 ${deal}`,
  position: '指定の局面',
  copy: (copy, copies) => `コピー ${copy}/${copies}`,
  moves: (moves) => `${moves}手`,
  together: dotted,
  lastPlayed: (time) =>
    new Date(time).toLocaleString('ja', { day: 'numeric', month: 'short', hour: 'numeric', minute: '2-digit' }),
};
