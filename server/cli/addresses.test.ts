import { expect, test } from 'vitest';
import { addressesOf } from './addresses.ts';

const interfaces = () => ({
  lo: [{ family: 'IPv4', address: '127.0.0.1', internal: true }],
  wifi: [
    { family: 'IPv4', address: '192.168.1.20', internal: false },
    { family: 'IPv6', address: 'fe80::1', internal: false },
  ],
});

test.each([
  ['0.0.0.0', 'http://127.0.0.1:3000', ['http://192.168.1.20:3000']],
  ['127.0.0.1', 'http://127.0.0.1:3000', []],
  ['::1', 'http://[::1]:3000', []],
])('a server on %s prints addresses that a browser can open', (host, local, network) => {
  expect(addressesOf(host, 3000, interfaces)).toEqual({ local, network });
});
