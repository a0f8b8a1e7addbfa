import { useLayoutEffect, useState } from 'preact/hooks';
import type { RouteInput, RoutePath, RouteReply } from '../../shared/protocol/messages.ts';
import type { UNREACHABLE } from './packets.ts';
import { postJson } from './post.ts';

type Answer<Path extends RoutePath> = RouteReply<Path> | typeof UNREACHABLE;

/** Asks a route that only reads, and again when the input changes or on `retry`. The reply is null until it comes. */
export function useReply<Path extends RoutePath>(path: Path, input: RouteInput<Path>) {
  const [tries, setTries] = useState(0);
  const [latest, setLatest] = useState<{ to: string; reply: Answer<Path> } | null>(null);
  const question = JSON.stringify([path, input, tries]);
  useLayoutEffect(() => {
    let wanted = true;
    void postJson(path, input, { keepalive: false }).then((reply) => wanted && setLatest({ to: question, reply }));
    return () => {
      wanted = false;
    };
  }, [question]);
  return { reply: latest?.to === question ? latest.reply : null, retry: () => setTries(tries + 1) };
}
