// The page's side of the wall: a worker inside a frame that has no origin, spoken to through one private port.
import { SANDBOX_PAGE } from '../../shared/protocol/pages.ts';
import { issueText } from '../../shared/solitaire/engine/schema-issue.ts';
import { RecordError } from '../../shared/solitaire/engine/start.ts';
import { ScriptError } from '../../shared/solitaire/scripts/fault.ts';
import type { ScriptHost } from '../../shared/solitaire/scripts/host.ts';
import { type Answer, answers, type Message, type Method, message } from '../../shared/solitaire/scripts/wire.ts';
import { hasServiceWorker } from '../offline/register.ts';
import { moduleText, pageLanguage, text } from '../text/index.ts';

/** How long a script may keep control. */
const RUNNING_MS = 1500;
/** After the page has itself stalled, an answer may be waiting behind the timer. */
const GRACE_MS = 100;
/** Starting, and long work in which the engine keeps saying that it has control. */
const LONGEST_MS = 60_000;

export interface SandboxSite {
  /** What the script passed to `console.log`. */
  printed?(lines: string[]): void;
}

type Reply = Exclude<Message, { is: 'working' }>;
type Waiting = { resolve(reply: Reply): void; reject(error: unknown): void; heard(): void };

const failure = (words: string) => new ScriptError({ message: words });

/** One worker, asked one thing at a time. Once it has overrun or misbehaved it is closed for good. */
export class Sandbox {
  readonly #frame = document.createElement('iframe');
  readonly #channel = new MessageChannel();
  readonly #ending = new AbortController();
  readonly #started: Promise<unknown>;
  #waiting?: Waiting;

  constructor(
    private readonly site: SandboxSite,
    life: AbortSignal,
  ) {
    this.#channel.port1.onmessage = ({ data }) => this.#receive(data);
    this.#started = this.#reply(LONGEST_MS, text().sandbox.cannotStart);
    // Every call reports a failed start, and with no call there is nobody to tell.
    this.#started.catch(() => {});
    this.#start().catch(() => this.close(text().sandbox.cannotStart));
    if (life.aborted) this.close();
    life.addEventListener('abort', () => this.close(), { signal: this.#ending.signal });
  }

  /** Rejects with a `RecordError` if a record does not replay, and otherwise only with a `ScriptError`. */
  async call<Name extends Method>(method: Name, ...args: Parameters<ScriptHost[Name]>): Promise<Answer<Name>> {
    await this.#started;
    this.#ending.signal.throwIfAborted();
    const replied = this.#reply(RUNNING_MS, text().sandbox.ranTooLong);
    this.#channel.port1.postMessage({ method, args, language: pageLanguage() });
    const reply = await replied;
    if (reply.printed.length > 0) this.site.printed?.(reply.printed);
    if (reply.is === 'fault')
      throw reply.blame === 'record' ? new RecordError(reply.fault.message) : new ScriptError(reply.fault);
    const { data, error } = answers[method].safeParse(reply.value);
    if (!error) return data as Answer<Name>;
    const [issue] = error.issues;
    const why = issue ? moduleText(issueText(issue)) : '';
    throw failure(text().sandbox.cannotShow(issue?.path.slice(-2).join('.').slice(0, 80) ?? '', why.slice(0, 200)));
  }

  close(why = text().sandbox.closed): void {
    this.#ending.abort(failure(why));
    this.#waiting?.reject(this.#ending.signal.reason);
    this.#channel.port1.onmessage = null;
    this.#channel.port1.close();
    this.#frame.remove();
  }

  async #start(): Promise<void> {
    const { default: worker } = await import('virtual:sandbox-worker');
    if (this.#ending.signal.aborted) return;
    const frame = this.#frame;
    // With this attribute a frame bypasses the service worker, and cannot load offline. The worker's header does the
    // same job, and the frame runs nothing unless it has lost its origin by one or the other.
    if (!hasServiceWorker()) frame.setAttribute('sandbox', 'allow-scripts');
    frame.hidden = true;
    frame.src = `/${SANDBOX_PAGE}`;
    // A frame with no origin cannot be addressed by one.
    const handOver = () => frame.contentWindow?.postMessage(worker, '*', [this.#channel.port2]);
    frame.addEventListener('load', handOver, { once: true, signal: this.#ending.signal });
    document.body.append(frame);
  }

  /** The worker's next reply. It is closed, saying `overrun`, if it is silent for `silentMs`. */
  #reply(silentMs: number, overrun: string): Promise<Reply> {
    const lastChance = performance.now() + LONGEST_MS;
    let timer: number | undefined;
    const heard = (): void => {
      if (performance.now() > lastChance) return;
      clearTimeout(timer);
      timer = window.setTimeout(() => {
        timer = window.setTimeout(() => this.close(overrun), GRACE_MS);
      }, silentMs);
    };
    heard();
    return new Promise<Reply>((resolve, reject) => {
      this.#waiting = { resolve, reject, heard };
    }).finally(() => {
      clearTimeout(timer);
      this.#waiting = undefined;
    });
  }

  #receive(data: unknown): void {
    const received = parse(data);
    if (!received || !this.#waiting) this.close(text().sandbox.misbehaved);
    else if (received.is === 'working') this.#waiting.heard();
    else this.#waiting.resolve(received);
  }
}

function parse(data: unknown): Message | undefined {
  try {
    return typeof data === 'string' ? message.safeParse(JSON.parse(data)).data : undefined;
  } catch {
    return undefined;
  }
}
