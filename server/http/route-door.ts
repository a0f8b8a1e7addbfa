import type { FastifyError, FastifyInstance, FastifyReply, FastifyRequest } from 'fastify';
import type * as z from 'zod';
import { type RoutePath, type RouteReply, routes } from '../../shared/protocol/messages.ts';
import { type ErrorCode, refuse } from '../../shared/protocol/reply.ts';
import { type AnyReply, checked, MAX_REQUEST_BYTES, type RequestRunner } from '../request-runner.ts';
import { type CookieJar, cookieJar } from './cookies.ts';
import { isHttps, isOwnOrigin } from './origin.ts';

export type RouteHandler<Path extends RoutePath> = (
  input: z.output<(typeof routes)[Path]['input']>,
  cookies: CookieJar,
) => Promise<RouteReply<Path>>;

/** A route that takes more than others do. Its body is plain text, since JSON would be parsed all at once. */
export interface Upload {
  maxBytes: number;
  /** Asked before any of the body is read. */
  admit(cookies: CookieJar): Promise<AnyReply>;
}

/** The one way in for HTTP requests that change something: JSON POSTs from our own page, answered with a `Reply`. */
export interface RouteDoor {
  handle<Path extends RoutePath>(path: Path, handler: RouteHandler<Path>, upload?: Upload): void;
}

/** Any other refusal is an ordinary answer, with status 200. */
const STATUS: Partial<Record<ErrorCode, number>> = { 'bad-request': 400, 'server-error': 500, busy: 503 };

function send(response: FastifyReply, reply: AnyReply, status = reply.ok ? 200 : (STATUS[reply.error] ?? 200)) {
  return response.code(status).header('cache-control', 'no-store').send(reply);
}

const cookiesOf = ({ headers }: FastifyRequest, response: FastifyReply) =>
  cookieJar(headers, isHttps(headers), (cookie) => response.header('set-cookie', cookie));

export function routeDoor(app: FastifyInstance, runner: RequestRunner): RouteDoor {
  return {
    handle(path, handler, upload) {
      const answer = checked(routes[path].input, handler);
      app.post(path, {
        bodyLimit: upload?.maxBytes ?? MAX_REQUEST_BYTES,
        async onRequest(request, response) {
          if (!isOwnOrigin(request.headers)) return send(response, refuse('bad-request'), 403);
          if (!upload) return;
          if (request.headers['content-type'] !== 'text/plain') return send(response, refuse('bad-request'), 415);
          const admitted = await runner.run(path, () => upload.admit(cookiesOf(request, response)));
          return admitted.ok ? undefined : send(response, admitted);
        },
        // Handlers fail inside the runner, so only a body that cannot be read ends up here.
        errorHandler: ({ statusCode }: FastifyError, _, response) =>
          send(response, refuse(upload && statusCode === 413 ? 'too-large' : 'bad-request'), statusCode),
        handler: async (request, response) =>
          send(response, await runner.run(path, () => answer(request.body, cookiesOf(request, response)))),
      });
    },
  };
}
