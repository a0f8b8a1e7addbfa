import { type RouteInput, type RoutePath, type RouteReply, routes } from '../../shared/protocol/messages.ts';
import { expectReply, TestSocket } from './test-socket.ts';

export const PASSWORD = 'whiskers in the teapot';

/** A cookie jar with sockets. It never expires a cookie by itself, so tests see what the server decides. */
export class TestBrowser {
  /** Each cookie by name, with its attributes in lower case. */
  readonly cookies = new Map<string, { value: string; attributes: string[] }>();
  readonly url: string;
  /** The origin of the page that makes the requests. */
  origin: string;
  readonly #sockets: TestSocket[] = [];

  constructor(url: string) {
    this.url = url;
    this.origin = url;
  }

  get headers() {
    const cookie = [...this.cookies].map(([name, { value }]) => `${name}=${value}`).join('; ');
    return { origin: this.origin, cookie };
  }

  async fetch(path: string, init: RequestInit = {}) {
    // A connection kept alive would be dead after a restart.
    const headers = { ...this.headers, connection: 'close', ...init.headers };
    const response = await fetch(this.url + path, { ...init, headers });
    for (const header of response.headers.getSetCookie()) {
      const [pair, ...rest] = header.split('; ');
      const [name, value] = pair.split('=');
      const attributes = rest.map((attribute) => attribute.toLowerCase());
      if (attributes.includes('max-age=0')) this.cookies.delete(name);
      else this.cookies.set(name, { value, attributes });
    }
    return response;
  }

  async post<Path extends RoutePath>(path: Path, input: RouteInput<Path>): Promise<RouteReply<Path>> {
    const [type, body] =
      typeof input === 'string' ? ['text/plain', input] : ['application/json', JSON.stringify(input)];
    const response = await this.fetch(path, { method: 'POST', headers: { 'content-type': type }, body });
    return expectReply(routes[path].output, await response.json());
  }

  /** Opens a socket with the cookies as they are now. `options` go to socket.io-client. */
  async connect(options = {}) {
    const socket = new TestSocket(this.url, { extraHeaders: this.headers, ...options });
    this.#sockets.push(socket);
    await socket.connected();
    return socket;
  }

  /** What the page does on loading: resumes, which brings the guest cookie, then connects. */
  async visit() {
    await this.post('/api/session/resume', {});
    return this.connect();
  }

  /** Asks for a ticket on a socket of its own. A refusal fails the test. */
  async ticket(request: 'account:create' | 'account:login', name: string) {
    const socket = await this.visit();
    const reply = await socket.request(request, { name, password: PASSWORD });
    socket.close();
    if (!reply.ok) throw new Error(`${request} was refused: ${reply.error}`);
    return reply.ticket;
  }

  /** Creates an account and signs in. Only sockets opened afterwards belong to it. */
  signUp(name: string, { remember = false } = {}) {
    return this.#enter('account:create', name, remember);
  }

  logIn(name: string, { remember = false } = {}) {
    return this.#enter('account:login', name, remember);
  }

  async #enter(request: 'account:create' | 'account:login', name: string, remember: boolean) {
    const reply = await this.post('/api/session/start', { ticket: await this.ticket(request, name), remember });
    if (!reply.ok) throw new Error(`The ticket was refused: ${reply.error}`);
    return reply.account;
  }

  /** The name of the account that the page would resume, or null. */
  async signedInAs() {
    const reply = await this.post('/api/session/resume', {});
    if (!reply.ok) throw new Error(`Resuming was refused: ${reply.error}`);
    return reply.account?.name ?? null;
  }

  closeTabs() {
    for (const socket of this.#sockets.splice(0)) socket.close();
  }

  /** Quits and starts again: only the cookies that have a lifetime are kept. */
  relaunch() {
    this.closeTabs();
    for (const [name, { attributes }] of this.cookies) {
      if (!attributes.some((attribute) => attribute.startsWith('max-age='))) this.cookies.delete(name);
    }
  }
}
