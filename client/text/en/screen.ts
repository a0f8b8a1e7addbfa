import { plural } from './common.ts';

export const screen = {
  choices: 'Choices',
  answered: 'Who has answered',
  done: 'answered',
  solvedBy: (count: number) => (count === 0 ? 'That one fooled everyone!' : `${plural(count, 'cat')} solved it!`),
  appeals: (count: number) => `The host is hearing ${count === 1 ? 'an appeal' : `${count} appeals`}…`,
  ready: (done: number, total: number) => `${done} of ${total} ready to go on`,
  nobodyHere: 'Waiting for the players to come back',
  lateJoin: 'Join this room',
  joinIn: 'Join in',
};
