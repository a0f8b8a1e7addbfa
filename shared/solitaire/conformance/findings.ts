// The suite's message catalogue: each fault that it can find, told so that a beginner can put it right.
import type { Translated } from '../../text.ts';
import { ReadOnlyError, RestlessError } from '../engine/errors.ts';
import type { Arrangement } from '../engine/snapshot.ts';
import { Finding, faultIn, some } from './finding.ts';

/** A script's own words, cut short enough to leave room for the advice that follows them. */
const quote = ({ en, ja }: Translated): Translated => ({
  en: en.slice(0, 400).replace(/[^.!?]$/, '$&.'),
  ja: ja.slice(0, 400).replace(/[^.!?。！？]$/, '$&。'),
});

const USE_COUNTER = {
  en: "Keep a number that changes in `table.counter('name', 0)`, and read and set its `.value`.",
  ja: "変化する数は `table.counter('name', 0)` に持たせ、その `.value` を読み書きしてください。",
};

const ANSWER_ALIKE = {
  en: '`grab`, `accept` and `tap.when` must give the same answer each time that they are asked about the same table: look for one that changes a variable.',
  ja: '`grab`、`accept`、`tap.when` は、同じ局面にはいつも同じ答えを返す必要があります。変数を書き換えているものがないか探してください。',
};

const SCREENS: Record<Arrangement, Translated> = {
  at: { en: '', ja: '' },
  upright: { en: ' on a phone held upright', ja: '縦向きのスマートフォンで、' },
  sideways: { en: ' on a phone held sideways', ja: '横向きのスマートフォンで、' },
};

const EFFECTS = {
  legal: { en: 'which moves are legal', ja: 'どの手ができるか' },
  won: { en: 'whether the game is won', ja: 'クリアかどうか' },
  outcome: { en: 'what a move does to the cards', ja: 'カードの動き方' },
};

export const findings = {
  threw: (message: Translated, line?: number) =>
    new Finding(
      'runs',
      {
        en: `The game stopped with an error: ${quote(message).en}`,
        ja: `ゲームがエラーで止まりました：${quote(message).ja}`,
      },
      line,
    ),
  chance: (name: string, line?: number) =>
    new Finding(
      'chance',
      {
        en: `The game uses \`${name}\`, so the same deal and moves would not give the same game twice, and a save could not be opened. For chance, use \`table.shuffle(list)\`: its first item is a random pick.`,
        ja: `\`${name}\` を使っているため、同じゲーム番号と手順でも同じ結果にならず、保存したゲームを開けません。乱数には \`table.shuffle(list)\` を使ってください。その先頭の要素が、ランダムに選んだ1つになります。`,
      },
      line,
    ),
  clock: (name: string, line?: number) =>
    new Finding(
      'chance',
      {
        en: `The game uses \`${name}\`, but a save is replayed later and all at once, so rules cannot depend on time. Count moves with \`table.counter\` instead, and put what follows a move in \`settle\`.`,
        ja: `\`${name}\` を使っています。保存したゲームはあとから一気に再生されるので、ルールを時間に依存させることはできません。代わりに \`table.counter\` で手数を数え、手のあとに起きることは \`settle\` に書いてください。`,
      },
      line,
    ),
  wrote: (line?: number) =>
    new Finding(
      'reads',
      {
        en: 'A question changed the table. `grab`, `accept`, `tap.when`, `won` and the like are asked many times about moves that nobody makes, so they may only look. Make the change in `drop`, `tap.run`, `moved` or `settle`.',
        ja: '判定がテーブルを変更しました。`grab`、`accept`、`tap.when`、`won` などは、実際には行わない手についても何度も呼ばれるので、読むことしかできません。変更は `drop`、`tap.run`、`moved`、`settle` で行ってください。',
      },
      line,
    ),
  restless: () =>
    new Finding('settles', {
      en: '`settle` never stops. It is run again and again until it changes nothing, so put each change inside an `if` that the change makes false. What should happen once for each move belongs in `moved` or `tap.run`.',
      ja: '`settle` が止まりません。何も変更しなくなるまで繰り返し実行されるので、それぞれの変更は、その変更によって条件が偽になる `if` の中に書いてください。1手につき1回だけ行う処理は、`moved` か `tap.run` に書きます。',
    }),

  lost: (cards: readonly string[], deck: number) =>
    new Finding('cards', {
      en: `${cards.length} of the ${deck} cards ${cards.length === 1 ? 'is' : 'are'} on no pile: ${some(cards).en}. \`deal\` must transfer the whole deck. Put what is left over on a pile, as in \`{ cards: deck.slice(${deck - cards.length}), to: stock }\`, or ask for a smaller \`deck\`.`,
      ja: `${deck}枚のうち${cards.length}枚が、どの山にもありません：${some(cards).ja}。\`deal\` ではデッキのすべてを transfer する必要があります。\`{ cards: deck.slice(${deck - cards.length}), to: stock }\` のように残りを山に置くか、\`deck\` を小さくしてください。`,
    }),
  extra: (cards: readonly string[]) =>
    new Finding('cards', {
      en: `The table has more cards than the deck: ${some(cards).en}. Move only the cards that this game's \`deal\` was handed.`,
      ja: `テーブルのカードがデッキより多くなっています：${some(cards).ja}。このゲームの \`deal\` に渡されたカードだけを動かしてください。`,
    }),
  wonAtOnce: (deals: number) =>
    new Finding('playable', {
      en: `The game is won before the first move, on all ${deals} deals tried. \`won\` should be true only at the end, as in \`won: () => kit.count(foundations) === 52\`.`,
      ja: `試した${deals}通りのゲームすべてで、最初の手の前にクリアになっています。\`won\` は、\`won: () => kit.count(foundations) === 52\` のように、最後にだけ true になるようにしてください。`,
    }),
  noFirstMove: (deals: number) =>
    new Finding('playable', {
      en: `There is no first move on any of the ${deals} deals tried. A move needs a face-up card, a \`grab\` on its pile and an \`accept\` on another, both answering exactly \`true\`; or a pile with a \`tap\`. Cards are dealt face down unless you turn them up.`,
      ja: `試した${deals}通りのゲームのどれにも、最初の手がありません。手には、表向きのカードと、その山の \`grab\`、別の山の \`accept\` が必要で、どちらも \`true\` そのものを返さなければなりません。\`tap\` のある山でもかまいません。カードは、表にしないかぎり裏向きで配られます。`,
    }),
  stacked: (first: string, second: string, place: string, arrangement: Arrangement) =>
    new Finding('places', {
      en: `${first} and ${second} both lie at ${place}${SCREENS[arrangement].en}, so one hides the other. Give each its own place, using the index for a row of piles: \`${arrangement}: (i) => [i, 1]\`.`,
      ja: `${SCREENS[arrangement].ja}${first} と ${second} がどちらも ${place} にあり、一方が隠れています。別々の位置にしてください。山を横に並べるには、\`${arrangement}: (i) => [i, 1]\` のようにインデックスを使います。`,
    }),

  moduleState: (difference: Translated) =>
    new Finding('state', {
      en: `One game affects the next: when the same deal is played a second time, ${quote(difference).en} Something that changes is kept outside \`create\`, at the top of the script, where every game shares it. Move it inside \`create\`. ${USE_COUNTER.en}`,
      ja: `前のゲームが次のゲームに影響しています。同じゲーム番号をもう一度プレイすると、${quote(difference).ja}変化する値が \`create\` の外（スクリプトの先頭）にあり、すべてのゲームで共有されています。\`create\` の中に移してください。${USE_COUNTER.ja}`,
    }),
  closureState: (when: Translated, difference: Translated) =>
    new Finding('state', {
      en: `${when.en}, ${quote(difference).en} Something that changes is kept in a variable, array or object of your own, which undo cannot see. ${USE_COUNTER.en}`,
      ja: `${when.ja}、${quote(difference).ja}変化する値が自前の変数、配列、オブジェクトにあり、「元に戻す」からは見えません。${USE_COUNTER.ja}`,
    }),
  propertyState: (message: Translated, line?: number) =>
    new Finding(
      'state',
      {
        en: `The game writes on a pile or a card, where undo could not take it back (${message.en.slice(0, 200)}). Cards move by \`table.transfer\` and turn by \`table.turnUp\`. ${USE_COUNTER.en}`,
        ja: `山やカードに値を書き込んでいますが、これは元に戻せません（${message.ja.slice(0, 200)}）。カードは \`table.transfer\` で動かし、\`table.turnUp\` でめくります。${USE_COUNTER.ja}`,
      },
      line,
    ),

  listedButRefused: (move: string) =>
    new Finding('moves', {
      en: `${move} was offered as a legal move, and then refused. ${ANSWER_ALIKE.en}`,
      ja: `${move} はできる手として示されたのに、拒否されました。${ANSWER_ALIKE.ja}`,
    }),
  unlistedButPlayed: (move: string) =>
    new Finding('moves', {
      en: `${move} was not offered as a legal move, and yet could be played. ${ANSWER_ALIKE.en}`,
      ja: `${move} はできる手として示されていないのに、通ってしまいました。${ANSWER_ALIKE.ja}`,
    }),
  noReason: (move: string) =>
    new Finding('moves', {
      en: `${move} was refused with no reason for the player.`,
      ja: `${move} が、プレイヤーへの理由なしに拒否されました。`,
    }),
  untidy: (difference: Translated) =>
    new Finding('state', {
      en: `After each move is tried and taken back, ${quote(difference).en} ${USE_COUNTER.en}`,
      ja: `すべての手を試して元に戻すと、${quote(difference).ja}${USE_COUNTER.ja}`,
    }),
  tallyRules: (name: string, effect: keyof typeof EFFECTS) =>
    new Finding('tallies', {
      en: `The tally "${name}" changes ${EFFECTS[effect].en}. A tally is only for show, so Finish and "No moves left" overlook it. Make it with \`table.counter\` in place of \`table.tally\`.`,
      ja: `tally の "${name}" によって、${EFFECTS[effect].ja}が変わります。tally は表示用なので、「自動クリア」や手詰まりの判定では無視されます。\`table.tally\` ではなく \`table.counter\` で作ってください。`,
    }),

  cannotStart: (problem: Translated, line?: number) =>
    new Finding(
      'positions',
      {
        en: `A position that the game reached cannot be set out card by card: ${quote(problem).en} Such a start skips \`deal\`, so read what you need from the piles, and see that \`holds\` and \`possible\` allow it. Ordinary deals and saves are not affected.`,
        ja: `ゲーム中に現れた局面を、カードを直接並べて再現できません：${quote(problem).ja}この始め方では \`deal\` が呼ばれないので、必要な情報は山から読み取り、\`holds\` と \`possible\` がその局面を認めるようにしてください。通常のゲームや保存には影響しません。`,
      },
      line,
    ),
  noHelp: () =>
    new Finding('help', {
      en: "There is nothing to show under Rules. Add `help: ['The aim of the game.', 'How cards move.']` beside `name`.",
      ja: "「ルール」に表示する内容がありません。`name` と並べて `help: ['ゲームの目的。', 'カードの動かし方。']` を追加してください。",
    }),
};

/** How each browser says that a frozen object was written to. The language has no class for it. */
const FROZEN = /not extensible|read.?only|only a getter|getter-only|delete property|non-configurable/;

/** What an error from a game, or from the engine on its behalf, says about the game. */
export function findingOf(error: unknown): Finding {
  if (error instanceof Finding) return error;
  const { message, line } = faultIn(error);
  if (error instanceof ReadOnlyError) return findings.wrote(line);
  if (error instanceof RestlessError) return findings.restless();
  const frozen = error instanceof TypeError && FROZEN.test(message.en);
  return frozen ? findings.propertyState(message, line) : findings.threw(message, line);
}
