import type { IncomingMessage } from 'node:http';
import type { FastifyHelmetOptions } from '@fastify/helmet';

const SELF = "'self'";

/** Older Safari does not count a websocket as 'self'. The Host header is the client's text, so it is checked. */
function ownSocket({ headers: { host = '' } }: IncomingMessage): string {
  return /^[a-z\d.-]+(:\d+)?$/i.test(host) ? `ws://${host} wss://${host}` : '';
}

/** No eval and no other host. Only `publicUrl` can promise HTTPS, since a parlour on a LAN has none. */
export function securityHeaders(publicUrl?: string): FastifyHelmetOptions {
  const https = publicUrl?.startsWith('https:') ?? false;
  return {
    contentSecurityPolicy: {
      useDefaults: false,
      directives: {
        defaultSrc: [SELF],
        imgSrc: [SELF, 'data:', 'blob:'],
        connectSrc: [SELF, publicUrl?.replace('http', 'ws') ?? ownSocket],
        objectSrc: ["'none'"],
        baseUri: ["'none'"],
        formAction: [SELF],
        frameAncestors: [SELF],
      },
    },
    // The names beneath the parlour's own may be somebody else's.
    strictTransportSecurity: https && { includeSubDomains: false },
    // Over plain HTTP, browsers ignore these two and complain in the console.
    crossOriginOpenerPolicy: https,
    originAgentCluster: https,
    // Under `no-referrer` a browser may hide our own Origin from us.
    referrerPolicy: { policy: 'same-origin' },
  };
}
