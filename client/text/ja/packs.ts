import type { Catalogue } from '../index.ts';
import { count } from './common.ts';

export const packs: Catalogue['packs'] = {
  heading: '問題集',
  back: (room) => (room ? `ルーム ${room}` : 'メニュー'),
  ownQuestions: '自分の問題で遊ぶ',
  needsAccount:
    '問題はアカウントに保存され、あなただけが見られます。登録は名前とパスワードだけ。参加する人にアカウントは要りません。',
  logIn: 'ログイン・新規登録',
  howToStart: 'スプレッドシートや、Kahoot、Quizlet、Anki、Moodleのファイルを取り込むか、ここで書きましょう。',
  import: '問題を取り込む',
  create: '新しい問題集',
  yours: 'あなたの問題集',
  builtIn: '付属の問題集',
  loading: '問題集を読み込んでいます…',
  size: (riddles, levels) => `${count(levels)}レベル、全${count(riddles)}問`,
  untitled: '無題の問題集',
  unsavedChanges: '未保存の変更あり',
  neverSaved: '未保存',
  host: (room) => (room ? 'ルームで遊ぶ' : '開催'),
  edit: '編集',
  copy: 'コピー',
  export: '書き出す',
  delete: '削除',
  copyOf: (title) => `${title}（コピー）`,
  saved: (title) => `「${title}」で遊べるようになりました。`,
  deleted: (title) => `「${title}」を削除しました。`,
  sure: 'この問題集を削除しますか？',
  forGood: (title) => `「${title}」は完全に消えます。すでに使っているルームでは、そのまま遊べます。`,
  pager: {
    page: 'ページ',
    previous: '前のページ',
    next: '次のページ',
    range: (first, last, of) => `${count(of)}件中 ${count(first)}〜${count(last)}`,
  },
};
