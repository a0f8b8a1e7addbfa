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
  expect(addressesOf(host, 3000, interfaces)).toMatchObject({ local, network });
});

test('Wi-Fi and Ethernet come before containers, VPNs and link-local addresses', () => {
  const adapters = {
    en5: '169.254.7.7',
    docker0: '172.17.0.1',
    'vEthernet (WSL)': '172.28.0.1',
    utun3: '10.8.0.2',
    'VirtualBox Host-Only Network': '192.168.56.1',
    eth0: '198.51.100.4',
    'Wi-Fi': '10.0.0.12',
  };
  const listed = Object.entries(adapters).map(([name, address]) => [name, [{ family: 'IPv4', address }]]);
  const { network } = addressesOf('0.0.0.0', 3000, () => Object.fromEntries(listed));
  const hosts = network.map((origin) => new URL(origin).hostname);
  expect([hosts[0], hosts[1], hosts.at(-1)]).toEqual(['10.0.0.12', '198.51.100.4', '169.254.7.7']);
});

test('only a server on loopback names a command that opens it to the network', () => {
  const commands = ['localhost', '0.0.0.0', '192.168.1.20'].map((host) => addressesOf(host, 1, interfaces).lanCommand);
  expect(commands).toEqual(['npm start -- --lan', null, null]);
});
