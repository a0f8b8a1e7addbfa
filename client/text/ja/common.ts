import type { Catalogue } from '../index.ts';

export const common: Catalogue['common'] = {
  parlour: 'Neko Parlour',
  close: '閉じる',
  copy: { ready: 'コピー', done: 'コピー済み', failed: '手動でコピー' },
  show: '表示',
  hide: '隠す',
  cancel: 'キャンセル',
  list: (items) => items.join('、'),
  labelled: (label, value) => `${label}：${value}`,
  letterMs: 110,
};

export const count = (number: number): string => number.toLocaleString('ja');
export const dotted = (parts: readonly (string | false | null | undefined)[]): string =>
  parts.filter(Boolean).join(' · ');
export const moment = (at: number): string =>
  new Date(at).toLocaleString('ja', { dateStyle: 'medium', timeStyle: 'short' });
