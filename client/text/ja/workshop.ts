import type { Catalogue } from '../index.ts';
import { count, moment } from './common.ts';

export const workshop: Catalogue['workshop'] = {
  heading: '工房',
  loading: '工房を開いています…',
  cannotLoad: '工房を読み込めませんでした。接続を確認して、もう一度お試しください。',
  tabs: '工房のタブ',
  parts: { table: 'テーブル', console: 'コンソール', editor: 'エディタ', guide: 'ガイド' },

  dealing: '配っています…',
  doesNotCount: '成績には入りません',
  onTable: (game) => `テーブル：${game}`,
  tableLost: 'テーブルにあったゲームを復元できませんでした。',
  tableUnkept: 'このゲームは保存できないため、再読み込みすると消えます。',

  console: {
    subject: 'テーブルのゲーム',
    emptyTable: '空のテーブル',
    script: (name) => `自作：${name}`,
    clear: '消去',
    log: '実行結果',
    welcome:
      'JavaScriptを1行入力して、テーブルを見てみましょう。1行が1手になり、「元に戻す」で戻せます。迷ったら、下の行をお試しください。',
    try: '例',
    line: 'コンソールの入力',
    placeholder: 'コードか help を入力',
    keys: 'Enterで実行、Shift+Enterで改行。上下の矢印キーで前の入力を呼び出せます。',
    offer: (name) => `Tabで ${name} を補完`,
    earlier: '前の入力',
    run: 'この行を実行',
  },

  editor: {
    script: 'スクリプト',
    run: '実行',
    check: '検査',
    play: '遊ぶ',
    playHint: '大きなテーブルで遊ぶ',
    export: '書き出す',
    keys: 'Ctrl+Enterで実行。\nEscの後、Tabで次へ。',
    saved: '保存済み',
    saving: '保存中…',
    notSaved: '未保存',
    notRun: '未実行',
    line: (line) => `${line}行目`,
    atRisk: 'ブラウザの保存領域がいっぱいか使えません。ページを閉じる前に、スクリプトを書き出してください。',
    refused: {
      'scripts-full':
        'アカウントがいっぱいのため、このスクリプトはこの端末にしかありません。ほかのものを削除してから、編集してください。',
      'script-too-long': '長すぎてアカウントに保存できないため、このスクリプトはこの端末にしかありません。',
    },
    tooLong: (most) => `スクリプトは${count(most)}文字までのため、追加しませんでした。`,
    noSuchScript: 'そのスクリプトはありません。削除されたか、別のアカウントやブラウザのものかもしれません。',
    cannotLoad: 'エディタを読み込めませんでした。接続を確認して、再読み込みしてください。',
  },

  scripts: {
    heading: 'スクリプト',
    begin: 'ゲームを作る',
    beginHint: 'ひな形は、JavaScript 1ページでできたゲームです。ルールを変えて「実行」を押し、遊んでみましょう。',
    template: 'ひな形から始める',
    openFile: '.js ファイルを開く',
    borrow: 'ほかのゲームをもとにする',
    bundled: 'コピーするゲーム',
    copy: 'コピー',
    cannotFetch: 'そのゲームを読み込めませんでした。接続を確認して、再読み込みしてください。',
    mine: '自分のスクリプト',
    untitled: '無題',
    changed: (at) => `${moment(at)} 更新`,
    delete: '削除',
    deleteNamed: (name) => `${name}を削除`,
    deleteTitle: (name) => `「${name}」を削除しますか？`,
    deleteWarning: 'スクリプトと、プレイ中のゲームが完全に消えます。残したい場合は、先に書き出してください。',
  },

  check: {
    heading: '検査の結果',
    checking: '何百手も動かしては、戻しています…',
    sound: (advice) => (advice > 0 ? '問題はありません。下にアドバイスがあります。' : 'すべての検査に合格しました。'),
    unsound: (failures) => `問題が${failures}件見つかりました。`,
    all: 'すべての検査項目',
    status: { passed: '合格', failed: '不合格', advice: 'アドバイス', skipped: '未実施' },
    showMe: '局面を見る',
    shown: (moves, next) => `${moves > 0 ? `${moves}手進めた` : '配った直後の'}局面です。${next}`,
    tryTap: (pile) => `${pile}をタップしてみてください。`,
    tryDrop: (cards, pile) => `${cards}を${pile}へ動かしてみてください。`,
  },

  guide: {
    inEnglish: 'このガイドは英語のみです。コード例は、そのままエディタで開いて試せます。',
    contents: '目次',
    try: 'エディタで開く',
    cannotLoad: 'ガイドを読み込めませんでした。接続を確認して、再読み込みしてください。',
  },
};
