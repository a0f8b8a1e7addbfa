import type { Catalogue } from '../index.ts';
import { count } from './common.ts';

export const sandbox: Catalogue['sandbox'] = {
  cannotStart: '今はスクリプトを実行できません。接続を確認して、もう一度お試しください。',
  ranTooLong: '時間がかかりすぎたため、止めました。終わらないループはありませんか？',
  misbehaved: 'エンジンに干渉したため、止めました。',
  closed: '停止しました。',
  cannotShow: (field, why) => `${field ? `「${field}」の値` : '渡された値'}をテーブルに表示できません（${why}）。`,
  lineTooLong: (most) => `1行は${count(most)}文字までです。`,
  stepFails: 'そのゲームの手かコンソールの行が、動かなくなっています。',
  failed: ({ message, line }) => `スクリプト${line ? `の${line}行目` : ''}でエラーが起きました。${message}`,
};
