import type { Catalogue } from '../index.ts';

export const codeMirror: Catalogue['codeMirror'] = {
  Completions: '入力候補',
  'Selection deleted': '選択範囲を削除しました',
  'Go to line': '移動先の行',
  go: '移動',
  Find: '検索',
  Replace: '置換後',
  next: '次へ',
  previous: '前へ',
  all: 'すべて',
  'match case': '大文字と小文字を区別',
  regexp: '正規表現',
  'by word': '単語単位',
  replace: '置換',
  'replace all': 'すべて置換',
  close: '閉じる',
  'current match': '現在の一致',
  'on line': '行番号',
  'replaced $ matches': '$件を置換しました',
  'replaced match on line $': '$行目を置換しました',
};
