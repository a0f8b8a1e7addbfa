import type { FastifyError, FastifyInstance, FastifyReply } from 'fastify';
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

/** The one way in for HTTP requests that change something: JSON POSTs from our own page, answered with a `Reply`. */
export interface RouteDoor {
  handle<Path extends RoutePath>(path: Path, handler: RouteHandler<Path>): void;
}

/** Any other refusal is an ordinary answer, with status 200. */
const STATUS: Partial<Record<ErrorCode, number>> = { 'bad-request': 400, 'server-error': 500, busy: 503 };

function send(response: FastifyReply, reply: AnyReply, status = reply.ok ? 200 : (STATUS[reply.error] ?? 200)) {
  return response.code(status).header('cache-control', 'no-store').send(reply);
}

export function routeDoor(app: FastifyInstance, runner: RequestRunner): RouteDoor {
  return {
    handle(path, handler) {
      const answer = checked(routes[path].input, handler);
      app.post(path, {
        bodyLimit: MAX_REQUEST_BYTES,
        onRequest: async ({ headers }, response) =>
          isOwnOrigin(headers) ? undefined : send(response, refuse('bad-request'), 403),
        // Handlers fail inside the runner, so only a body that cannot be read ends up here.
        errorHandler: (error: FastifyError, _, response) => send(response, refuse('bad-request'), error.statusCode),
        async handler({ headers, body }, response) {
          const cookies = cookieJar(headers, isHttps(headers), (cookie) => response.header('set-cookie', cookie));
          return send(response, await runner.run(path, () => answer(body, cookies)));
        },
      });
    },
  };
}
