import { expect, test } from 'vitest';
import { isOwnOrigin } from './origin.ts';

test.each([
  [{ host: '192.168.1.20:3000', origin: 'http://192.168.1.20:3000' }, true],
  [{ host: '[::1]:3000', origin: 'http://[::1]:3000' }, true],
  [{ host: 'Parlour.example:443', origin: 'https://parlour.example' }, true],
  [{ host: 'parlour.example' }, true],
  [{ host: 'parlour.example', 'sec-fetch-site': 'same-origin' }, true],
  [{ host: 'parlour.example', 'sec-fetch-site': 'same-site' }, false],
  [{ host: 'localhost:3000', origin: 'http://localhost:3001' }, false],
  [{ host: 'parlour.example', origin: 'https://parlour.example.elsewhere.example' }, false],
  [{ host: 'parlour.example', origin: 'null' }, false],
  [{ host: 'parlour.example', origin: '' }, false],
  [{ host: 'not a host', origin: 'http://parlour.example' }, false],
  [{ origin: 'http://parlour.example' }, false],
])('%j is our own: %s', (headers, own) => {
  expect(isOwnOrigin(headers)).toBe(own);
});
