// The template becomes the player's own script, so it is handed over in their language alone, comments and all.

import template from '../../../shared/solitaire/examples/template.js?raw';
import type { Language, Translated } from '../../../shared/text.ts';

const PHRASES: readonly Translated[] = [
  {
    en: 'A whole game. Change anything, and press Run.',
    ja: 'これで1つのゲームです。自由に書き換えて「実行」を押しましょう。',
  },
  { en: 'The Guide explains every part.', ja: '各部分の説明は「ガイド」にあります。' },
  { en: 'Cat Nap', ja: 'ねこのひるね' },
  { en: 'My own game', ja: '自作のゲーム' },
  {
    en: 'Build the foundations from Ace to King in suit.',
    ja: '組札には、同じスートをエースからキングまで順に重ねます。',
  },
  { en: 'Build down the columns in any suit.', ja: '場札の列には、スートに関係なく1つ小さい数字を重ねます。' },
  { en: 'You may go through the stock three times.', ja: '山札は3周まで使えます。' },
  {
    en: 'Players choose under New. The first is the default.',
    ja: 'プレイヤーが「新規」で選びます。先頭が初期値です。',
  },
  { en: 'Columns', ja: '列の数' },
  { en: 'Sets out the piles, and returns the rules.', ja: '山を並べて、ルールを返します。' },
  { en: 'Undo takes back only what lives on the table.', ja: '元に戻せるのは、table にあるものだけです。' },
  { en: 'Places are [across, down], in card sizes.', ja: '位置は [横, 縦] で、単位はカード1枚分です。' },
  { en: 'May these cards be picked up?', ja: 'このカードを持ち上げてよいか？' },
  {
    en: 'May they be put here? Answer true, or say why not.',
    ja: 'ここに置いてよいか？ true か、置けない理由を返します。',
  },
  { en: 'Build down, one rank at a time.', ja: '1つ小さい数字を重ねます。' },
  { en: 'The deck is shuffled and face down. Deal it all.', ja: 'deck はシャッフル済みで裏向きです。すべて配ります。' },
  { en: 'What happens by itself after every move.', ja: '1手ごとに、自動で起きること。' },
  { en: 'Auto-play sends these home by itself.', ja: 'これらのカードは、自動で組札に移ります。' },
];

export const templateIn = (language: Language): string =>
  PHRASES.reduce((source, phrase) => source.replace(phrase.en, phrase[language]), template);
