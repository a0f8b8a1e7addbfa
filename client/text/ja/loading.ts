import type { Catalogue } from '../index.ts';

export const loading: Catalogue['loading'] = {
  busy: 'パーラーを開けています…',
  slow: 'いつもより時間がかかっています。',
  failed: 'パーラーを開けませんでした。接続を確認して、もう一度お試しください。',
  needsServer: 'この画面を読み込めませんでした。接続を確認して、もう一度お試しください。',
  tryAgain: '再試行',
};
