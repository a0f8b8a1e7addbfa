import type { Field, Note, Reason, Refusal } from '../../../shared/riddler/import/problems.ts';
import type { Wording } from '../../../shared/riddler/import/wording.ts';
import { count } from './common.ts';

const rest = (items: unknown[]) => (items.length > 10 ? `ほか${count(items.length - 10)}件` : '');
const some = (names: string[]) => `「${names.slice(0, 10).join('」「')}」${rest(names)}`;
const onLines = (lines: number[]) => `${lines.slice(0, 10).join('、')}行目${rest(lines)}`;

const fields: Record<Field, string> = {
  question: '問題',
  answers: '答え',
  choices: '選択肢',
  hint: 'ヒント',
  explanation: '解説',
  level: 'レベル名',
  id: 'ID',
};

export const reasons: Wording<Reason> = {
  noQuestion: () => '問題文がありません。',
  noAnswer: () => '正解がありません。',
  tooLong: ({ field, max }) => `${fields[field]}が${count(max)}文字を超えています。`,
  tooMany: ({ field, max }) => `${fields[field]}が${max}個を超えています。`,
  notText: ({ field }) => `${fields[field]}がテキストではありません。`,
  answerNotAChoice: ({ answer }) => `正解の「${answer}」が選択肢にありません。`,
  ambiguousKey: ({ answer }) => `「${answer}」が、選択肢の内容とも、別の選択肢の番号とも取れます。`,
  repeatedId: ({ id }) => `ID「${id}」は、前の問題で使われています。`,
  extraCells: () => 'セルが多すぎます。区切り文字を含むテキストは " で囲んでください。',
  unclosedQuote: () => '引用符 " が閉じられていません。',
  cellError: ({ column }) => `${column}列の数式がエラーか、値が保存されていません。`,
  brokenCharacters: () => '文字化けしています。',
  needsMedia: () => '画像や音声が必要な問題です。',
  unsupported: ({ kind }) =>
    ({
      matching: '組み合わせ問題には対応していません。',
      essay: '作文問題には、判定できる答えがありません。',
      range: 'この数値の範囲は、答えの一覧にできません。',
      severalGaps: '空欄が複数あるか、問題の間に空行がありません。',
      encoded: 'テキストがエンコードされています。標準のエンコードでダウンロードし直してください。',
    })[kind],
  malformed: () => 'この形式の書き方に合っていません。',
};

export const refusals: Wording<Refusal> = {
  empty: () => 'ファイルが空です。',
  tooBig: ({ megabytes }) => `ファイルが${megabytes} MBを超えています。いくつかに分けてください。`,
  unpacksTooBig: ({ megabytes }) => `展開すると${megabytes} MBを超えます。問題だけを残してください。`,
  tooManyQuestions: ({ max }) => `${count(max)}問を超えています。いくつかの問題集に分けてください。`,
  tooManyRows: ({ max }) => `${count(max)}行を超えています。いくつかのファイルに分けてください。`,
  tooManyColumns: ({ max }) => `${max}列を超えています。1行に1問ずつ書いてください。`,
  tooManyLevels: ({ max }) => `レベルが${max}種類を超えています。`,
  tooDeep: ({ max }) => `入れ子が${max}段を超えています。`,
  unknownFormat: () => '対応していない形式です。問題、答えの順の2列にしてみてください。',
  unknownEncoding: () => '文字コードがわかりません。UTF-8で保存してください。',
  notText: () => 'テキストでもExcelブックでもありません。CSVかxlsxで保存してください。',
  oldWorkbook: () => '古い形式か、パスワード付きのOfficeファイルです。CSVか、パスワードなしのxlsxで保存してください。',
  notAWorkbook: () => 'この圧縮ファイルはExcelブックではありません。xlsx、CSV、テキストのどれかで保存してください。',
  damagedWorkbook: () => 'ブックが壊れています。開いて保存し直してください。',
  ambiguousSeparator: () => '列の区切りがカンマかセミコロンか、判断できません。区切り文字を指定してください。',
  missingColumn: ({ field, line }) => `${line}行目の見出しに「${fields[field]}」の列がありません。`,
  badJson: ({ line }) => `JSONの${line}行目に誤りがあります。`,
  badSetting: ({ name, line }) => `${line}行目付近の「${name}」の値は使えません。`,
  newerFormat: () => '新しいバージョンのNeko Parlourで作られた問題集です。',
  noQuestions: () => '問題を1つも読み取れませんでした。',
};

export const notes: Wording<Note> = {
  guessedEncoding: ({ encoding }) => `${encoding}として読み込みました。文字化けする場合は、UTF-8で保存してください。`,
  titleRows: ({ headerLine }) => `${headerLine}行目の見出しより上の行は、読み飛ばしました。`,
  maybeHeader: ({ line }) =>
    `${line}行目は問題として読み込みました。見出しなら、列名を「問題」「答え」にしてください。`,
  allColumnsRight: ({ columns }) =>
    `${some(columns)}はどれも正解になります。選択肢なら、「正解」の列を追加してください。`,
  markupKept: ({ lines }) =>
    `${onLines(lines)}：HTMLは文字のまま残します。Ankiのカードなら、1行目に #html:true と書いてください。`,
  unusedColumns: ({ columns }) => `使わなかった列：${some(columns)}`,
  unusedSheets: ({ sheets }) => `使わなかったシート：${some(sheets)}`,
  levelFromNeighbour: ({ lines }) => `${onLines(lines)}：レベルの指定がないため、隣の行に合わせました。`,
  partlyRight: ({ lines }) => `${onLines(lines)}：部分点の答えは不正解になります。`,
  anyOfSeveral: ({ lines }) => `${onLines(lines)}：正解の選択肢のどれを選んでも正解になります。`,
  exactNumber: ({ lines }) => `${onLines(lines)}：ぴったりの数だけが正解になります。`,
  repeatedHeader: ({ lines }) => `${onLines(lines)}：見出しの繰り返しは読み飛ばしました。`,
};
