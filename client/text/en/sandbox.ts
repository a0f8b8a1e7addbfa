import type { Fault } from '../../../shared/solitaire/scripts/fault.ts';

export const sandbox = {
  cannotStart: 'Scripts cannot be run just now. Check your connection, and try again.',
  ranTooLong: 'It ran for too long and was stopped. Is there a loop that never ends?',
  misbehaved: 'It interfered with the engine and was stopped.',
  closed: 'It was stopped.',
  cannotShow: (field: string, why: string) =>
    `The table cannot show what it was given${field && ` for “${field}”`}. ${why}.`,
  lineTooLong: (most: number) => `A line can be ${most.toLocaleString('en')} characters long at most.`,
  stepFails: 'A move or console line of that game no longer works.',
  failed: ({ message, line }: Fault) => `The script failed${line ? ` on line ${line}` : ''}. ${message}`,
};
