import { io, type Socket } from 'socket.io-client';
import { expect } from 'vitest';
import {
  type Push,
  type PushName,
  pushes,
  type RequestInput,
  type RequestName,
  type RequestReply,
  requests,
} from '../../shared/protocol/messages.ts';
import { refusal } from '../../shared/protocol/reply.ts';

/** Checks that a reply holds what its schema says and nothing more. */
export function expectReply(output, reply) {
  expect(reply).toEqual(reply.ok ? { ok: true, ...output.parse(reply) } : refusal.parse(reply));
  return reply;
}

/** A socket.io client that keeps what it is pushed. It reconnects only if asked to. */
export class TestSocket {
  readonly raw: Socket;
  /** Every push so far, in order. */
  readonly pushed: { name: PushName; payload: unknown }[] = [];
  /** Resolves to socket.io's reason for the first disconnection. */
  readonly closed: Promise<string>;
  readonly #taken = new Set();

  constructor(url: string, options = {}) {
    this.raw = io(url, { transports: ['websocket'], forceNew: true, reconnection: false, ...options });
    this.raw.onAny((name, payload) => this.pushed.push({ name, payload }));
    this.closed = new Promise((resolve) => this.raw.once('disconnect', resolve));
  }

  connected() {
    return new Promise<void>((resolve, reject) => this.raw.once('connect', resolve).once('connect_error', reject));
  }

  async request<Name extends RequestName>(name: Name, input: RequestInput<Name>): Promise<RequestReply<Name>> {
    return expectReply(requests[name].output, await this.raw.emitWithAck(name, input));
  }

  /** The earliest push of this name that matches and that no call has returned yet, waiting for it if need be. */
  async next<Name extends PushName>(name: Name, matches = (_: Push<Name>) => true): Promise<Push<Name>> {
    for (;;) {
      const found = this.pushed.find((push) => push.name === name && !this.#taken.has(push) && matches(push.payload));
      if (found) {
        this.#taken.add(found);
        expect(found.payload).toEqual(pushes[name].parse(found.payload));
        return found.payload;
      }
      await new Promise((resolve) => this.raw.once(name, resolve));
    }
  }

  /** A round trip, after which everything that the server sent earlier has arrived. */
  async flush() {
    await this.raw.emitWithAck('no-such-request', {});
  }

  close() {
    this.raw.close();
  }
}
