import type { Catalogue } from '../index.ts';

export const mishap: Catalogue['mishap'] = {
  mended: '少しつまずきましたが、猫が元に戻しました。',
  heading: '猫が毛糸にからまりました',
  advice: 'このページで問題が続いています。保存したゲームは無事です。再読み込みで直ることがあります。',
  reload: '再読み込み',
  menu: 'メニューへ',
};
