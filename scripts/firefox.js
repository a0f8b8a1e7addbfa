import { findProgram } from './programs.js';

/** The browser named by `FIREFOX`, or the first one on PATH. */
export const findFirefox = () => process.env.FIREFOX || findProgram(['firefox-esr', 'firefox', 'firefox.exe']);
