import type { Tally } from '../../../shared/riddler/view.ts';
import { plural } from './common.ts';

const shortfall = ({ right, passMark }: Tally, name: string) =>
  `${right} right, and you needed ${passMark}. Chin up, ${name}.`;

export const promotion = {
  title: { promoted: 'Promoted!', missed: 'Not this time', out: 'Out of lives' },
  summary: {
    promoted: ({ right }: Tally, name: string) => `${plural(right, 'right answer')}. Well done, ${name}.`,
    missed: shortfall,
    out: shortfall,
  },
  rank: (name: string) => `Rank: ${name}`,
  ladder: 'Ranks',
  trickier: 'The riddles get trickier from here.',
  lastLevel: 'That was this game’s last level.',
  companions: (names: string) => `${names} moved up with you.`,
  lifeLost: (lives: number) => `That cost a life. You have ${lives} left.`,
  stayAndWatch: 'That was your last life. Stay and see who wins!',
  gameOver: 'That was your last life. Thank you for playing!',
  play: (level: number) => `On to level ${level}`,
  watch: (level: number) => `Watch level ${level}`,
  results: 'See the results',

  ceremony: {
    promoted: (cats: number, level: number) => `${plural(cats, 'cat')} passed level ${level}.`,
    nobody: 'A tricky level!',
    comfort: 'Nobody moved up this time. Whiskers up: here comes a fresh chance.',
    cats: 'Promoted',
    next: (level: string) => `Next: ${level}`,
  },
};
