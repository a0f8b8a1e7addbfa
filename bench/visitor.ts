import { io, type Socket } from 'socket.io-client';
import type { RequestInput, RequestName, RequestReply, RoutePath } from '../shared/protocol/messages.ts';

function accepted<Reply extends { ok: boolean }>(what: string, reply: Reply): Extract<Reply, { ok: true }> {
  if (!reply.ok) throw new Error(`${what} was refused: ${JSON.stringify(reply)}`);
  return reply as Extract<Reply, { ok: true }>;
}

/** One tab's cookies and socket, with no browser. Any refusal ends the bench. */
export class Visitor {
  account = '';
  readonly #url: string;
  readonly #cookies: string[];
  #socket?: Socket;

  private constructor(url: string, cookies: string[] = []) {
    this.#url = url;
    this.#cookies = cookies;
  }

  static async guest(url: string): Promise<Visitor> {
    const visitor = new Visitor(url);
    await visitor.post('/api/session/resume', {});
    return visitor;
  }

  static async signedUp(url: string, name: string): Promise<Visitor> {
    const visitor = await Visitor.guest(url);
    const { ticket } = await visitor.request('account:create', { name, password: 'whiskers in the teapot' });
    visitor.account = (await visitor.post('/api/session/start', { ticket, remember: false })).account.id;
    // A socket is whoever its handshake's cookies said.
    visitor.close();
    return visitor;
  }

  newTab(): Visitor {
    return new Visitor(this.#url, this.#cookies);
  }

  get #headers() {
    return { origin: this.#url, cookie: this.#cookies.join('; ') };
  }

  /** Bytes go as text, and anything else as JSON. */
  async post(path: RoutePath, input: object) {
    const [type, body] =
      input instanceof Uint8Array ? ['text/plain', new Uint8Array(input)] : ['application/json', JSON.stringify(input)];
    const headers = { ...this.#headers, 'content-type': type };
    const response = await fetch(this.#url + path, { method: 'POST', headers, body });
    this.#cookies.push(...response.headers.getSetCookie().map((cookie) => cookie.replace(/;.*/, '')));
    return accepted(path, await response.json());
  }

  async request<Name extends RequestName>(name: Name, input: RequestInput<Name>) {
    this.#socket ??= io(this.#url, { transports: ['websocket'], forceNew: true, extraHeaders: this.#headers });
    return accepted<RequestReply<Name>>(name, await this.#socket.emitWithAck<string>(name, input));
  }

  close(): void {
    this.#socket?.close();
    this.#socket = undefined;
  }
}
