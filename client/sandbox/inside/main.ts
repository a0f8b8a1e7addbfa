// The worker in which scripts and console lines run, with the engine. It answers one request at a time.

import { RecordError } from '../../../shared/solitaire/engine/start.ts';
import { describe, LONGEST_DESCRIPTION } from '../../../shared/solitaire/scripts/describe.ts';
import { faultOf } from '../../../shared/solitaire/scripts/fault.ts';
import { fitted } from '../../../shared/solitaire/scripts/fitted.ts';
import { ScriptHost } from '../../../shared/solitaire/scripts/host.ts';
import { type Method, WIRE_LIMITS } from '../../../shared/solitaire/scripts/wire.ts';
import type { Language } from '../../../shared/text.ts';
import { confine } from './confine.ts';

const WORKING_EVERY_MS = 100;

// Taken before any script runs, so that none can replace them.
const now = performance.now.bind(performance);
const later = setTimeout.bind(globalThis);

function serve(port: MessagePort): void {
  const post = port.postMessage.bind(port);
  let askedAt = 0;
  let heardAt = 0;
  let printed: string[] = [];
  let language: Language = 'en';

  const wordsFor = (value: unknown): string => (typeof value === 'string' ? value : describe(value, language));
  const print = (...values: unknown[]): void => {
    if (printed.length === WIRE_LIMITS.printed) printed[WIRE_LIMITS.printed - 1] = '…';
    else printed.push(values.map(wordsFor).join(' ').slice(0, LONGEST_DESCRIPTION));
  };
  Object.assign(globalThis, { console: { log: print, info: print, warn: print, error: print, debug: print } });

  const host = new ScriptHost({
    working() {
      if (now() - heardAt < WORKING_EVERY_MS) return;
      heardAt = now();
      post('{"is":"working"}');
    },
    elapsedMs: () => now() - askedAt,
    language: () => language,
  });

  async function answer(method: Method, args: unknown[]): Promise<string> {
    try {
      const value: unknown = await Reflect.apply(host[method], host, args);
      return fitted({ is: 'answer', value, printed });
    } catch (error) {
      return fitted({
        is: 'fault',
        fault: faultOf(error, language),
        blame: error instanceof RecordError ? 'record' : 'script',
        printed,
      });
    }
  }

  port.onmessage = async ({ data }: MessageEvent<{ method: Method; args: unknown[]; language: Language }>) => {
    askedAt = now();
    heardAt = askedAt;
    printed = [];
    language = data.language;
    const text = await answer(data.method, data.args);
    // Whatever promises the script has left behind run first, so a loop among them is caught as part of this request.
    later(() => post(text));
  };
  post(fitted({ is: 'answer', printed }));
}

addEventListener(
  'message',
  ({ ports: [port] }) => {
    if (port) serve(port);
    confine();
  },
  { once: true },
);
