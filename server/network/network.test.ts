import { expect, onTestFinished, test } from 'vitest';
import { openParlour } from '../testing/test-parlour.ts';
import { TestSocket } from '../testing/test-socket.ts';
import { network } from './network.ts';
import { isSameMachine } from './same-machine.ts';

test('a server on loopback says what to run', async () => {
  const socket = await (await openParlour()).guest();
  const reply = await socket.request('network:addresses', {});
  expect(reply).toEqual({ ok: true, origins: [], lanCommand: 'npm start -- --lan' });
});

test('the addresses are told to a browser on this machine, and not to one behind a proxy', async () => {
  const addresses = () => ({ local: '', network: ['http://192.168.1.20:3000'], lanCommand: null });
  const parlour = await openParlour({ features: [(services) => network({ ...services, addresses })] });
  const told = async (extraHeaders) => {
    const socket = new TestSocket(parlour.url, { extraHeaders });
    onTestFinished(() => socket.close());
    return (await socket.request('network:addresses', {})).origins;
  };
  expect(await told({})).toEqual(['http://192.168.1.20:3000']);
  expect(await told({ 'x-forwarded-for': '203.0.113.9' })).toEqual([]);
});

test.each([
  ['127.0.0.1', 'localhost:3000', true],
  ['::ffff:127.0.0.1', '127.0.0.1:3000', true],
  ['::1', '[::1]:3000', true],
  ['192.168.1.31', 'localhost:3000', false],
  ['127.0.0.1', 'parlour.example', false],
  ['127.0.0.1', undefined, false],
])('a connection from %s to %s is from this machine: %s', (address, host, same) => {
  expect(isSameMachine(address, { host })).toBe(same);
});
