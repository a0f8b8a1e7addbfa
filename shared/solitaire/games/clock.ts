import type { Card, GameModule, Pile, Point } from '../engine/api.ts';

const WHY = {
  inPlace: { en: 'That card is in its place.', ja: 'そのカードはもう正しい場所にあります。' },
  wrongHour: { en: 'A card goes under the hour of its rank.', ja: 'カードは、その数字の時刻の山に入れます。' },
};

export default {
  api: 1,
  id: 'clock',
  rules: 1,
  name: { en: 'Clock', ja: 'クロック' },
  summary: { en: 'Pure luck', ja: '運まかせの時計' },
  family: { en: 'Oddities', ja: '変わり種' },
  difficulty: 1,
  order: 8,
  help: [
    {
      en: 'Twelve piles are the hours, from Ace at one o’clock to Queen at twelve. Kings go in the middle.',
      ja: '12の山は時計の文字盤で、1時がエース、12時がクイーンです。キングは中央に置きます。',
    },
    {
      en: 'Put the turned card under the pile of its rank, which turns up that pile’s next card. There are no choices; Finish plays it out for you.',
      ja: 'めくれたカードをその数字の山の下に入れると、その山の次のカードがめくれます。選ぶ余地はないので、「自動クリア」で最後まで自動で進められます。',
    },
    {
      en: 'The game ends at the fourth King. You win if every card is face up by then, which happens one time in 13.',
      ja: '4枚目のキングが出たら終わりです。そのときすべてのカードが表向きならクリアで、確率は13回に1回です。',
    },
  ],
  create(table, kit) {
    const dial =
      (radiusX: number, radiusY: number) =>
      (i: number): Point => {
        const angle = (Math.PI * (i + 1)) / 6;
        const [across, down] = i === 12 ? [0, 0] : [Math.sin(angle), -Math.cos(angle)];
        // Rounded, so that opposite hours are level.
        return [Math.round(radiusX * (1 + across) * 100) / 100, Math.round(radiusY * (1 + down) * 100) / 100];
      };
    const isHome = (card: Card, pile: Pile): boolean => card.rank === pile.index + 1;
    const hasHidden = (pile: Pile): boolean => pile.cards.some((card) => !card.faceUp);
    const tuck = (card: Card, pile: Pile): void => {
      table.transfer({ cards: [card], to: pile, under: true });
      table.turnUp(pile.top);
    };

    const hours = table.piles('t', 13, {
      name: (i) => (i < 12 ? { en: `${i + 1} o’clock`, ja: `${i + 1}時` } : { en: 'Centre', ja: '中央' }),
      at: dial(3.2, 2),
      upright: dial(2.5, 2.6),
      sideways: dial(4.5, 2),
      badge: (pile) => kit.rankLabel(pile.index + 1),
      grab: (cards, pile) => kit.all(kit.single(cards), !isHome(cards[0], pile) || WHY.inPlace),
      accept: ([card], pile) => isHome(card, pile) || WHY.wrongHour,
      drop: ([card], pile) => tuck(card, pile),
    });
    const centre = hours[12] as Pile;
    const won = (): boolean => !hours.some(hasHidden);

    return {
      deal: (deck) => table.transfer(...kit.spread(deck, hours, 4)),
      settle() {
        const turned = hours.find((pile) => pile.top?.faceUp && (hasHidden(pile) || !isHome(pile.top, pile)));
        if (!turned?.top) table.turnUp(centre.top);
        // A card that turns up on its own hour needs no move, and nor does the King that wins.
        else if (isHome(turned.top, turned) || won()) tuck(turned.top, hours[turned.top.rank - 1] as Pile);
      },
      won,
      finish: 'forced',
    };
  },
} satisfies GameModule;
