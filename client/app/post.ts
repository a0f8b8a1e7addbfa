import type { RouteInput, RoutePath, RouteReply } from '../../shared/protocol/messages.ts';
import { UNREACHABLE } from './packets.ts';

export const REPLY_TIMEOUT_MS = 15_000;

/**
 * Never rejects. With `keepalive` the request outlives the page, but a browser allows only 64 kB of those at once.
 * An upload is text already, and goes as it is. Scenes post through the connection instead, and get a packet.
 */
export async function postJson<Path extends RoutePath>(
  path: Path,
  input: RouteInput<Path>,
  { keepalive = true, timeoutMs = REPLY_TIMEOUT_MS } = {},
): Promise<RouteReply<Path> | typeof UNREACHABLE> {
  const [type, content] =
    typeof input === 'string' ? ['text/plain', input] : ['application/json', JSON.stringify(input)];
  try {
    const response = await fetch(path, {
      method: 'POST',
      headers: { 'content-type': type },
      body: content,
      keepalive,
      signal: AbortSignal.timeout(timeoutMs),
    });
    const body = await response.json();
    // A proxy's error page can be JSON too.
    return typeof body?.ok === 'boolean' ? body : UNREACHABLE;
  } catch {
    return UNREACHABLE;
  }
}
