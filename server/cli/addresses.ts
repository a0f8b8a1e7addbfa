import { isIPv6 } from 'node:net';
import { networkInterfaces } from 'node:os';

export const EVERY_INTERFACE = '0.0.0.0';

/** Where a server that listens on `host` can be opened: from this machine, and from others. */
export function addressesOf(host: string, port: number, interfaces = networkInterfaces) {
  const url = (name: string) => `http://${isIPv6(name) ? `[${name}]` : name}:${port}`;
  if (host !== EVERY_INTERFACE && host !== '::') return { local: url(host), network: [] };
  const network = Object.values(interfaces())
    .flatMap((addresses) => addresses ?? [])
    .filter(({ family, internal }) => family === 'IPv4' && !internal)
    .map(({ address }) => url(address));
  return { local: url('127.0.0.1'), network };
}
