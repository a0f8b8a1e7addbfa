import type { Catalogue } from '../index.ts';
import { count } from './common.ts';
import { sandbox } from './sandbox.ts';

export const scripts: Catalogue['scripts'] = {
  untitled: '無題のゲーム',
  notRun: '未実行',
  notYours:
    'そのゲームのスクリプトが手元にありません。削除されたか、ここでログインしていないアカウントのものかもしれません。友だちのゲームなら、.js ファイルを送ってもらうと工房で開けます。',

  edit: 'スクリプトを編集',
  export: 'スクリプトを書き出す',
  exportMoves: '手順を書き出す',
  console: 'コンソールへ',
  dismiss: '閉じる',
  cannotRun: (game) => `「${game}」を実行できません`,
  nothingLost: 'スクリプトとセーブは無事です。',
  standsAsBefore: 'ゲームは直前の状態のままです。',

  changed: 'セーブがスクリプトと合わなくなりました',
  saveKept: 'スクリプトを元に戻すと再開できます。新しく配ると、セーブは消えます。',
  playOnHint: '今の配置のまま続けることもできますが、成績には入りません。',
  doesNotCount: '今の配りで最初から遊んだゲームではないため、成績には入りません。',
  newDeal: '新しいゲーム',
  playOn: 'このまま続ける',
  cannotWatch: 'そのゲームは、スクリプトと合わなくなりました。',
  misfit(misfit) {
    switch (misfit.is) {
      case 'rules':
        return `ルールのバージョン${misfit.had}で遊んだものですが、今のスクリプトは「rules: ${misfit.has}」です。`;
      case 'option':
        return `オプション「${misfit.name}」で遊んだものですが、今のスクリプトにはありません。`;
      case 'choice':
        return `「${misfit.name}」を「${misfit.value}」にして遊んだものですが、今のスクリプトでは選べません。`;
      case 'move':
        return misfit.detail;
      case 'fault':
        return sandbox.failed(misfit.fault);
      case 'cards':
        return '手はどれもルールどおりですが、配り方か動かし方が変わったため、別の局面になります。';
    }
  },

  file: {
    tooLong: (most) => `ファイルが長すぎます。スクリプトは${count(most)}文字までです。`,
    unreadable: 'ファイルを読み込めませんでした。',
    notText: 'テキストファイルではありません。ゲームの .js ファイルを選んでください。',
    notUnicode: '文字を読み取れません。UTF-8で保存して、開き直してください。',
    empty: 'ファイルが空です。',
  },
};
