import fc from 'fast-check';
import { describe, expect, it } from 'vitest';
import { advance, attemptOf, begin } from './phases.ts';

const hana = { id: 'a1', name: 'Hana' };
const view = { code: 'BCDFG', step: 'lobby' };
const lost = { ok: false, error: 'unreachable' };

const login = { kind: 'login', name: 'Hana', password: 'plum blossom tea', remember: true };
const join = { kind: 'join', code: 'BCDFG' };
const resume = { kind: 'resume' };
const logout = { kind: 'logout' };

const greeting = (account, remembered = false) => ({ is: 'greeting', reply: { ok: true, account }, remembered });
const noGreeting = (remembered) => ({ is: 'greeting', reply: lost, remembered });
const synced = (games, packs = 0) => ({ is: 'synced', unsent: { games, packs } });
const yes = { is: 'answer', yes: true };
const brought = { is: 'brought' };
const no = { is: 'answer', yes: false };
const up = { is: 'link', up: true };
const down = { is: 'link', up: false };
const ticket = { is: 'ticket', reply: { ok: true, ticket: 'T' } };
const cookie = { is: 'cookie', reply: { ok: true, account: hana } };
const seat = { is: 'seat', reply: { ok: true, view } };
const farewell = { is: 'farewell', reply: { ok: true } };
const cancel = { is: 'cancel' };

/** The effects of beginning, and of each arrival in turn. */
function run(target, arrivals) {
  const steps = [begin(target)];
  for (const arrival of arrivals) steps.push(advance(target, steps.at(-1).phase, arrival));
  return steps.map((step) => step.effects);
}
const deeds = (target, ...arrivals) => run(target, arrivals).map((effects) => effects.map((effect) => effect.do));
const last = (target, ...arrivals) => run(target, arrivals).at(-1);

const toTrade = [greeting(null), up, ticket];
const cancelled = { do: 'return', failure: null };

describe('logging in', () => {
  it('gets a cookie, a socket, a ticket, a login and a new socket, in that order', () => {
    expect(deeds(login, ...toTrade, cookie, up)).toEqual([
      ['greet'],
      ['sign-out', 'open-link'],
      ['ask'],
      ['trade'],
      ['open-link'],
      ['sign-in', 'follow'],
    ]);
  });

  it.each([true, false])('carries remember = %s to the trade and to the device', (remember) => {
    const effects = run({ ...login, remember }, [...toTrade, cookie, up]).flat();
    expect(effects).toContainEqual({ do: 'trade', ticket: 'T', remember });
    expect(effects).toContainEqual({ do: 'sign-in', account: hana, remember });
  });

  it('returns with the reason for a refusal', () => {
    const failure = { ok: false, error: 'login-throttled', retryAfterMs: 2000 };
    expect(last(login, greeting(null), up, { is: 'ticket', reply: failure })).toEqual([{ do: 'return', failure }]);
  });

  it('gives up a socket that will not open', () => {
    expect(last(login, greeting(null), down)).toEqual([{ do: 'close-link' }, { do: 'return', failure: lost }]);
  });

  it('voids the ticket when cancelled during the trade or after it', () => {
    expect(last(login, ...toTrade, cancel)).toEqual([{ do: 'void', ticket: 'T' }, cancelled]);
    expect(last(login, ...toTrade, cookie, cancel)).toEqual([{ do: 'void', ticket: 'T' }, cancelled]);
  });

  it('voids the ticket of a trade that got no reply', () => {
    expect(deeds(login, ...toTrade, { is: 'cookie', reply: lost }).at(-1)).toEqual(['void', 'return']);
  });

  it('needs no socket once it has the ticket', () => {
    expect(deeds(login, ...toTrade, down, cookie, down).at(-1)).toEqual(['sign-in', 'follow']);
  });

  it('hands back the name and the checkbox, but not the password', () => {
    expect(attemptOf(login)).toEqual({ kind: 'login', name: 'Hana', remember: true });
  });
});

describe('resuming', () => {
  it('follows up a login that still holds', () => {
    expect(last(resume, greeting(hana))).toEqual([{ do: 'sign-in', account: hana }, { do: 'follow' }]);
  });

  it('returns without complaint from one that has expired', () => {
    expect(last(resume, greeting(null, true))).toEqual([{ do: 'sign-out' }, cancelled]);
  });

  it('trusts only a remembered login while the server is unreachable', () => {
    expect(last(resume, noGreeting(true))).toEqual([{ do: 'follow' }]);
    expect(last(resume, noGreeting(false))).toEqual([cancelled]);
  });
});

describe('creating an account', () => {
  const made = [{ ...login, kind: 'create' }, greeting(null), up, ticket, cookie, up];

  it('offers to bring the guest’s games, and goes on once they are in', () => {
    expect(deeds(...made, yes, brought).slice(-3)).toEqual([['sign-in', 'offer'], ['bring-games'], ['follow']]);
  });

  it('keeps the account when the offer is turned down or cancelled', () => {
    for (const arrival of [no, cancel]) expect(last(...made, arrival)).toEqual([{ do: 'follow' }]);
  });
});

describe('logging out', () => {
  it('syncs, and forgets the account once the server has ended the login', () => {
    expect(deeds(logout, synced(0), down, farewell)).toEqual([
      ['sync'],
      ['end-login'],
      [],
      ['close-link', 'forget', 'follow'],
    ]);
  });

  it('asks first if games would be lost', () => {
    expect(deeds(logout, synced(2), yes)).toEqual([['sync'], ['warn'], ['end-login']]);
    expect(last(logout, synced(2), no)).toEqual([{ do: 'return', failure: null }]);
  });

  it('asks first if changes to a pack would be lost', () => {
    expect(deeds(logout, synced(0, 1), yes)).toEqual([['sync'], ['warn'], ['end-login']]);
  });

  it('stays signed in if the server cannot be reached', () => {
    expect(last(logout, synced(0), { is: 'farewell', reply: lost })).toEqual([{ do: 'return', failure: lost }]);
  });
});

describe('entering a room', () => {
  it('ends in the view that the server gave', () => {
    expect(last(join, greeting(null), up, seat)).toEqual([{ do: 'enter', view }]);
  });

  it('needs the server even with a remembered login', () => {
    expect(last(join, noGreeting(true))).toEqual([{ do: 'return', failure: lost }]);
  });

  it('does not ask about a code that cannot be one', () => {
    expect(last({ kind: 'join', code: 'no' })).toEqual([
      { do: 'return', failure: { ok: false, error: 'no-such-room' } },
    ]);
  });
});

it('asks once, and does nothing after leaving or a cancel, whatever arrives in whatever order', () => {
  const arrivals = [
    greeting(null),
    greeting(hana),
    noGreeting(true),
    up,
    down,
    ticket,
    cookie,
    seat,
    farewell,
    cancel,
    synced(0),
    brought,
    synced(1),
    yes,
    no,
  ];
  const property = fc.property(
    fc.constantFrom(login, { ...login, kind: 'create' }, join, resume, logout),
    fc.array(fc.constantFrom(...arrivals), { maxLength: 40, size: 'max' }),
    (target, sequence) => {
      const all = deeds(target, ...sequence, cancel, ...arrivals).flat();
      const exits = all.filter((deed) => ['follow', 'enter', 'return'].includes(deed));
      expect(exits).toEqual([all.at(-1)]);
      expect(all.filter((deed) => deed === 'ask').length).toBeLessThanOrEqual(1);
      if (all.includes('trade')) expect(all.includes('void')).toBe(all.at(-1) === 'return');
    },
  );
  fc.assert(property, { seed: 2, numRuns: 1000 });
});
