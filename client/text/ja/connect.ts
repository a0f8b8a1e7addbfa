import type { Catalogue } from '../index.ts';

export const connect: Catalogue['connect'] = {
  login: 'ログインしています…',
  create: 'アカウントを作っています…',
  resume: 'パーラーを開けています…',
  logout: 'ログアウトしています…',
  host: 'ルームを準備しています…',
  join: 'ルームを探しています…',

  guestGames: {
    heading: 'ゲームを引き継ぎますか？',
    detail: (games) =>
      `このブラウザには、ゲストとして遊んだり作ったりしたゲームが${games}件あります。セーブ、成績、スクリプトを新しいアカウントに引き継げます。`,
    yes: '引き継ぐ',
    no: '新しく始める',
  },
  unsent: {
    heading: 'この端末にしかないデータがあります',
    detail: (games, packs) =>
      [
        games > 0 && `${games}件のゲームをアカウントに送れていません。`,
        packs > 0 && `${packs}件の問題集に未保存の変更があります。`,
        '今ログアウトすると、失われます。',
      ]
        .filter(Boolean)
        .join(''),
    yes: 'ログアウトする',
    no: 'ログインしたまま',
  },
};
