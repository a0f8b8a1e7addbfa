// Connect's phases, as a pure machine: an arrival goes in, and the next phase and what to do come out.
//
//   resume        greeting
//   logout        syncing → (warning) → leaving
//   login, create greeting → linking → asking → trading → relinking → (after create: offering → bringing)
//   host, join    greeting → linking → asking
import type { Account } from '../../../shared/protocol/accounts.ts';
import { refuse } from '../../../shared/protocol/reply.ts';
import { tidyCode } from '../../../shared/riddler/code.ts';
import type { RoomView } from '../../../shared/riddler/view.ts';
import type { Attempt, RoomTarget, ServerTarget } from '../../app/handoff.ts';
import { type Failure, type PacketBodies, type PacketName, UNREACHABLE } from '../../app/packets.ts';

export type Target = ServerTarget | RoomTarget;

export type Phase =
  | { at: 'greeting' | 'linking' | 'asking' | 'offering' | 'bringing' | 'syncing' | 'warning' | 'leaving' | 'over' }
  | { at: 'trading'; ticket: string }
  | { at: 'relinking'; ticket: string; account: Account };

type ReplyTo<Name extends PacketName> = PacketBodies[Name] extends { reply: infer Reply } ? Reply : never;

/** What only this device holds, and logging out would lose. */
export interface Unsent {
  games: number;
  packs: number;
}

export type Arrival =
  /** `remembered` says whether this device holds a remembered login. */
  | { is: 'greeting'; reply: ReplyTo<'/api/session/resume'>; remembered: boolean }
  | { is: 'link'; up: boolean }
  | { is: 'ticket'; reply: ReplyTo<'account:login'> }
  | { is: 'cookie'; reply: ReplyTo<'/api/session/start'> }
  | { is: 'seat'; reply: ReplyTo<'room:join'> }
  | { is: 'farewell'; reply: ReplyTo<'/api/session/end'> }
  | { is: 'synced'; unsent: Unsent }
  | { is: 'answer'; yes: boolean }
  | { is: 'brought' | 'cancel' };

export type Effect =
  /** `ask` sends the target's own request. `follow` enters the follow-up. */
  | { do: 'greet' | 'open-link' | 'close-link' | 'ask' | 'end-login' | 'sign-out' | 'follow' }
  /** `offer` and `warn` put a question, which an `answer` settles. `forget` clears the account from the device. */
  | { do: 'sync' | 'offer' | 'bring-games' | 'forget' }
  | { do: 'warn'; unsent: Unsent }
  | { do: 'trade'; ticket: string; remember: boolean }
  | { do: 'void'; ticket: string }
  | { do: 'sign-in'; account: Account; remember?: boolean }
  | { do: 'enter'; view: RoomView }
  | { do: 'return'; failure: Failure | null };

export interface Step {
  phase: Phase;
  effects: Effect[];
}

const to = (phase: Phase, ...effects: Effect[]): Step => ({ phase, effects });
const finish = (...effects: Effect[]): Step => to({ at: 'over' }, ...effects);
const leave = (): Step => to({ at: 'leaving' }, { do: 'end-login' });
const turnBack = (failure: Failure | null, ...first: Effect[]): Step => finish(...first, { do: 'return', failure });

export function begin(target: Target): Step {
  if (target.kind === 'logout') return to({ at: 'syncing' }, { do: 'sync' });
  if (target.kind === 'join' && !tidyCode(target.code)) return turnBack(refuse('no-such-room'));
  return to({ at: 'greeting' }, { do: 'greet' });
}

/** An arrival that the phase is not waiting for changes nothing. */
export function advance(target: Target, phase: Phase, arrival: Arrival): Step {
  if (phase.at === 'over') return to(phase);
  if (arrival.is === 'cancel') {
    // The account has been made by now, so there is only the offer to turn down.
    if (phase.at === 'offering' || phase.at === 'bringing') return finish({ do: 'follow' });
    return 'ticket' in phase ? turnBack(null, { do: 'void', ticket: phase.ticket }) : turnBack(null);
  }
  const remember = 'remember' in target && target.remember;

  switch (phase.at) {
    case 'greeting':
      return arrival.is === 'greeting' ? greeted(target, arrival) : to(phase);

    case 'linking':
      if (arrival.is !== 'link') return to(phase);
      return arrival.up ? to({ at: 'asking' }, { do: 'ask' }) : turnBack(UNREACHABLE, { do: 'close-link' });

    // If the link drops here, the request itself is answered as unreachable.
    case 'asking': {
      if (arrival.is !== 'ticket' && arrival.is !== 'seat') return to(phase);
      const { reply } = arrival;
      if (!reply.ok) return turnBack(reply);
      if ('view' in reply) return finish({ do: 'enter', view: reply.view });
      return to({ at: 'trading', ticket: reply.ticket }, { do: 'trade', ticket: reply.ticket, remember });
    }

    case 'trading':
      if (arrival.is !== 'cookie') return to(phase);
      // A trade whose reply was lost may still have happened.
      if (!arrival.reply.ok) return turnBack(arrival.reply, { do: 'void', ticket: phase.ticket });
      return to({ at: 'relinking', ticket: phase.ticket, account: arrival.reply.account }, { do: 'open-link' });

    // The login stands even if the link stays down: the socket keeps trying by itself.
    case 'relinking': {
      if (arrival.is !== 'link') return to(phase);
      const signIn: Effect = { do: 'sign-in', account: phase.account, remember };
      return target.kind === 'create'
        ? to({ at: 'offering' }, signIn, { do: 'offer' })
        : finish(signIn, { do: 'follow' });
    }

    case 'offering':
      if (arrival.is !== 'answer') return to(phase);
      return arrival.yes ? to({ at: 'bringing' }, { do: 'bring-games' }) : finish({ do: 'follow' });

    case 'bringing':
      return arrival.is === 'brought' ? finish({ do: 'follow' }) : to(phase);

    case 'syncing':
      if (arrival.is !== 'synced') return to(phase);
      return arrival.unsent.games + arrival.unsent.packs > 0
        ? to({ at: 'warning' }, { do: 'warn', unsent: arrival.unsent })
        : leave();

    case 'warning':
      if (arrival.is !== 'answer') return to(phase);
      return arrival.yes ? leave() : turnBack(null);

    case 'leaving':
      if (arrival.is !== 'farewell') return to(phase);
      if (!arrival.reply.ok) return turnBack(arrival.reply);
      return finish({ do: 'close-link' }, { do: 'forget' }, { do: 'follow' });
  }
}

function greeted(target: Target, { reply, remembered }: Extract<Arrival, { is: 'greeting' }>): Step {
  if (!reply.ok) {
    if (target.kind !== 'resume') return turnBack(reply);
    return remembered ? finish({ do: 'follow' }) : turnBack(null);
  }
  const whoIsIn: Effect = reply.account ? { do: 'sign-in', account: reply.account } : { do: 'sign-out' };
  // Always a new handshake: the cookies may have changed since the last, here or in another tab.
  if (target.kind !== 'resume') return to({ at: 'linking' }, whoIsIn, { do: 'open-link' });
  return reply.account ? finish(whoIsIn, { do: 'follow' }) : turnBack(null, whoIsIn);
}

/** What the caller gets back of a target. The password stops here. */
export function attemptOf(target: Target): Attempt | undefined {
  switch (target.kind) {
    case 'resume':
      return undefined;
    case 'login':
    case 'create':
      return { kind: target.kind, name: target.name, remember: target.remember };
    default:
      return target;
  }
}
