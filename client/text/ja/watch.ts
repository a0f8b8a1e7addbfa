import type { Catalogue } from '../index.ts';

export const watch: Catalogue['watch'] = {
  back: '戻る',
  controls: 'リプレイの操作',
  play: '再生',
  pause: '一時停止',
  previous: '前の手',
  next: '次の手',
  position: '再生位置',
  turn: (at, turns) => `${at}/${turns}手`,
  speed: (times) => `${times}倍速`,
  playOn: '遊ぶ',
  doesNotCount: 'リプレイから始めたゲームなので、成績には入りません。',
  playOnHint: 'この局面から遊びます。成績には入りません。',
};
