import { plural } from './common.ts';
import { ordinal } from './room.ts';

export const results = {
  title: { alone: 'Well played!', won: 'You win!', shared: 'A shared win!', other: 'Results' },
  place: (place: number, players: number) => `You came ${ordinal(place)} of ${players}.`,
  summary: (rank: string, points: number) => `You finished as ${rank}, with ${plural(points, 'point')}.`,
  podium: 'Podium',
  standings: 'Standings',
  order: 'By promotions, then by points',
  hostAgain: 'Host a new game',
  home: 'Back to the parlour',
};
