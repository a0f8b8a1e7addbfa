/** A small, sound game as a script. Each part replaces a piece of it, on the line that `LINES` gives. */
export const script = ({
  top = '',
  info = "help: ['Send every card home.'],",
  setUp = '',
  when = 'true',
  drawn = '',
  accept = 'true',
  homeAt = '[3, 0]',
  dealt = 'deck',
  rules = '',
  won = 'home.size === 52',
} = {}) => `${top}
export default {
  api: 1, id: 'trial', rules: 1, name: 'Trial', ${info}
  create(table, kit, options) {
    ${setUp}
    const waste = table.pile('waste', { at: () => [1, 0], grab: kit.single });
    const draw = () => { table.transfer({ cards: [stock.top], to: waste, faceUp: true }); ${drawn} };
    const stock = table.pile('stock', { at: () => [0, 0], tap: { label: 'Draw', when: () => !stock.empty && (${when}), run: draw } });
    const home = table.pile('f1', { at: () => ${homeAt}, accept: ([card], pile) => ${accept} });
    return {
      deal: (deck) => table.transfer({ cards: ${dealt}, to: stock }),
      won: () => ${won},
      ${rules}
    };
  },
};`;

export const LINES = { top: 1, setUp: 5, drawn: 7, when: 8, accept: 9, dealt: 11, won: 12, rules: 13 };
