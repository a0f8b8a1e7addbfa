import { type BrowserContext, expect } from '@playwright/test';

/** Returns a check that no page of `context` has thrown. */
export function watchErrors(context: BrowserContext) {
  const errors = [];
  context.on('weberror', (error) => errors.push(error.error().stack));
  return () => expect(errors).toEqual([]);
}
