import type { Catalogue } from '../index.ts';

export const title: Catalogue['title'] = {
  signInJapanese: '猫パーラー',
  play: 'ソリティアで遊ぶ',
  tagline: (games) => `全${games}種類 · 登録不要 · ずっと広告なし`,

  regulars: '常連さん',
  name: '名前',
  password: 'パスワード',
  remember: 'ログインしたままにする',
  createAccount: '新規登録',
  registrationClosed: '新規登録は管理者にご相談ください。',
  nameMissing: '名前を入力してください。',
  passwordMissing: 'パスワードを入力してください。',
  hello: (name) => `${name}さん、いらっしゃい！`,
  atHome: 'どうぞごゆっくり。',

  invited: '招待状です！',
  invitedTo: (code) => `Neko Riddler ルーム ${code}`,
  joinAs: (name) => `${name}で参加`,
  bigScreen: '大画面',
  showScreen: 'ここに表示',
  loginJoins: 'ログインして参加もできます。',
};
