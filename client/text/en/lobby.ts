import type { RoomSettings } from '../../../shared/riddler/settings.ts';
import { plural } from './common.ts';

export const lobby = {
  title: 'Neko Riddler',
  joinAt: (site: string) => `Join at ${site}`,
  typeCode: 'and type the room code',
  code: (code: string) => `Room code ${[...code].join(' ')}`,
  link: 'Link to this room',
  loopback: (flag: string) =>
    `This link works on this computer only. For other devices, start the parlour with ${flag}.`,

  levels: (count: number) => plural(count, 'level'),
  pack: 'Pack',
  to: 'to',
  firstLevel: 'From level',
  lastLevel: 'To level',
  timeLimit: 'Seconds for each riddle',
  noLimit: 'No limit',
  lives: 'Lives',
  knockout: '1 (knockout)',
  settings: ({ timeLimitSeconds, lives }: RoomSettings) =>
    `${timeLimitSeconds === null ? 'No time limit' : `${timeLimitSeconds} seconds a riddle`} · ${plural(lives, 'life', 'lives')}`,
  rules: 'Solve enough riddles in a level to be promoted. Fall short, and it costs a life.',

  players: 'Players',
  away: (name: string) => `${name} (away)`,
  more: (count: number) => `+${count} more`,
  count: (players: number) => (players === 1 ? '1 cat is in.' : `${players} cats are in.`),
  alone: 'Invite friends, or play on your own.',
  arrived: (name: string) => `${name} just padded over!`,
  welcome: 'Make yourself at home.',
  start: 'Start riddles',
  waitingFor: (host: string) => `Waiting for ${host} to start`,
};
