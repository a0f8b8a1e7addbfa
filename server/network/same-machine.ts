import type { IncomingHttpHeaders } from 'node:http';
import { isLoopback } from '../../shared/loopback.ts';

/** A reverse proxy connects from loopback too, but passes on a public `Host` or says whom it forwards. */
export function isSameMachine(address: string, headers: IncomingHttpHeaders): boolean {
  const forwarded = 'forwarded' in headers || 'x-forwarded-for' in headers;
  return isLoopback(address) && isLoopback(headers.host?.replace(/:\d+$/, '') ?? '') && !forwarded;
}
