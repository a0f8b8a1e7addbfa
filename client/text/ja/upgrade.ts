import type { Catalogue } from '../index.ts';

export const upgrade: Catalogue['upgrade'] = {
  news: 'パーラーが新しくなりました。再読み込みしても、ゲームは消えません。',
  reload: '再読み込み',
  later: 'あとで',
};
