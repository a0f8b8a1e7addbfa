import { plural } from './common.ts';

export const title = {
  signInJapanese: '猫パーラー',
  play: 'Play solitaire',
  tagline: (games: number) => `${plural(games, 'game')} · no account needed · no ads, ever`,

  regulars: 'Regulars',
  name: 'Name',
  password: 'Password',
  remember: 'Remember password',
  createAccount: 'Create account',
  registrationClosed: 'Sign-ups are closed. Ask for an account.',
  nameMissing: 'Type your name.',
  passwordMissing: 'Type your password.',
  hello: (name: string) => `Hello, ${name}!`,
  atHome: 'Make yourself at home.',

  invited: 'You’re invited!',
  invitedTo: (code: string) => `Neko Riddler, room ${code}`,
  joinAs: (name: string) => `Join as ${name}`,
  bigScreen: 'The big screen',
  showScreen: 'Show it here',
  loginJoins: 'Or log in to join.',
};
