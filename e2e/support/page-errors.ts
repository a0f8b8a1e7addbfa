import { type BrowserContext, expect } from '@playwright/test';

/** Returns a check that no page of `context` has thrown, but for errors that match `expected`. */
export function watchErrors(context: BrowserContext, expected?: RegExp) {
  const errors = [];
  context.on('weberror', (error) => errors.push(error.error().stack));
  return () => expect(errors.filter((error) => !expected?.test(error))).toEqual([]);
}
