import { type Day, startOf } from '../../../shared/daily/days.ts';
import { plural } from './common.ts';
import { ordinal } from './room.ts';

/** A day has the same name everywhere. */
const dated = (parts: Intl.DateTimeFormatOptions) => (day: Day) =>
  new Date(startOf(day)).toLocaleDateString('en-GB', { ...parts, timeZone: 'UTC' });

const weekday = dated({ weekday: 'long' });
const date = dated({ day: 'numeric', month: 'long' });
const list = (names: string[]) => new Intl.ListFormat('en-GB').format(names);

export const daily = {
  heading: 'Daily deal',
  initial: dated({ weekday: 'narrow' }),
  month: dated({ month: 'long', year: 'numeric' }),
  on: (day: Day) => `Daily deal · ${weekday(day)}`,
  sameForAll: 'Winnable, and the same for everyone',
  sameToday: 'The same deal for everyone today',
  wonToday: (won: number, of: number) => (won === of ? 'All won today!' : `${won} of ${of} won today`),
  playToday: 'Play today’s',
  seeBoards: 'Leaderboards',
  thisWeek: (days: number) => `Won on ${plural(days, 'day')} this week`,

  games: 'Today’s games',
  status: { new: 'To play', started: 'Started', won: 'Won' },
  title: (game: string) => `Today’s ${game}`,
  play: 'Play',
  carryOn: 'Continue',
  playAgain: 'Play it again',
  finishYesterdays: 'Finish yesterday’s',
  dealing: 'The cat is finding a deal that can be won…',
  timing:
    'Your clock starts when you press Play, and stops only at your first win. Wins with help rank after the rest.',
  running: 'Your clock is running. Restarting the deal does not reset it.',
  forGuests: 'As a guest you keep a streak on this device, but only accounts go on the leaderboard.',
  logIn: 'Log in',
  offline:
    'The parlour cannot be reached, so no daily deal can be started. You can still play any that you have begun.',
  firstWin: (time: string, helped: boolean) => `First win in ${time}${helped ? ', with help' : ''}`,
  unsent: 'Your win is kept on this device, and goes to the leaderboard once the parlour can be reached.',
  sending: 'The parlour is checking your win…',
  refused: 'The parlour could not replay your win, so it is not on the leaderboard.',

  board: 'Leaderboard',
  boardOf: (game: string, day: Day) => `${game} · ${date(day)}`,
  columns: { place: 'Place', name: 'Name', time: 'Time' },
  you: 'You',
  helped: 'with help',
  finishers: (count: number) => `${plural(count, 'player')} in all`,
  nobodyYet: 'Nobody is on it yet. The first place is free!',
  nobody: 'Nobody was on it that day.',
  noBoard: 'The leaderboard is out of reach just now.',
  place: (place: number, count: number) => `${ordinal(place)} of ${count} on the leaderboard`,

  calendar: 'Your streak',
  current: 'Streak',
  best: 'Best',
  days: (count: number) => plural(count, 'day'),
  streak: (count: number) => `${count}-day streak`,
  earlier: 'Earlier month',
  later: 'Later month',
  wonOn: (day: Day, games: string[]) => `${date(day)}: ${games.length > 0 ? `won ${list(games)}` : 'no wins'}`,
  /** In the device's own time zone, and its own way of writing a time. */
  next: (at: number) => `New deals come at ${new Date(at).toLocaleTimeString([], { timeStyle: 'short' })}, your time.`,

  sign: 'Daily',
  winnable: 'Winnable',
  welcome: 'This is the daily deal. It can be won!',
  back: 'Daily deals',
};
