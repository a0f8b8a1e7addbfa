import type { Catalogue } from '../index.ts';

export const entrance: Catalogue['entrance'] = {
  logIn: 'ログイン',
  logOut: 'ログアウト',
  stillSignedIn: (reason) => `まだログインしたままです。${reason}`,

  riddler: 'Neko Riddler',
  riddlerIs: 'みんなでなぞなぞ大会',
  roomCode: 'ルームコード',
  badCode: (letters) => `ルームコードは英字${letters}文字です。`,
  join: 'ルームに参加',
  host: 'ルームを作る',

  joining: (code) => `ルーム ${code} に参加`,
  hosting: 'ルームを作る',
  callYou: 'なんとお呼びしましょう？',
  callYouMissing: 'みんなに呼んでもらう名前を入力してください。',
  pickCat: 'ねこを選ぶ',
  enter: { join: '参加する', host: 'ルームを開く' },
  justWatch: '観戦する',
  coats: {
    calico: '三毛',
    ginger: '茶トラ',
    silver: 'サバトラ',
    soot: '黒',
    snow: '白',
    tuxedo: 'ハチワレ',
    siamese: 'シャム',
    cocoa: 'ココア',
  },
};
