// What an author would write against the installed package. try-install.sh compiles and runs it.
import { checkGame, type GameModule, games, type Kit, openGame, type Report } from 'neko-parlour';
import tidy from './game.js';

const game: GameModule = tidy;
const report: Report = checkGame(() => game);
const table = openGame(game, { deal: 2, moves: ['t1>f1'] });
if (!report.ok || !table.play('t1>f1').ok || games.length === 0) throw new Error('The library does not work.');

// @ts-expect-error: were the types lost on the way, anything would do.
export const misspelt: keyof Kit = 'singel';
// @ts-expect-error
export const mistyped: number = report.ok;
