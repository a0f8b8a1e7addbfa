// Neko Riddler's messages. A client hosts or joins, then draws the newest view that it has, from a reply or a push,
// and sends a heartbeat every HEARTBEAT_MS. Every request names its room, and the cookies name the seat, so nothing
// has to be redone after a reconnection. Any request but `room:host` is safe to repeat.

import * as z from 'zod';
import { COATS } from '../coats.ts';
import { packSelection } from '../riddler/selection.ts';
import { roomSettings } from '../riddler/settings.ts';
import { roomView } from '../riddler/view.ts';

export const HEARTBEAT_MS = 4000;

/** The longest answer, in UTF-16 units as an input's `maxLength` counts them. */
export const ANSWER_LENGTH = 300;

/** Hosting and joining can also meet `bad-name`, and `bad-request` from a browser that sent no cookie. */
export const roomErrors = [
  /** A guest with no seat yet: ask for a name and send the request again. */
  'name-needed',
  /** Someone in the room has that name, which may be the account's own: ask for another. */
  'name-taken',
  'no-such-room',
  'room-full',
  /** The game is over, and you had no seat in it. */
  'room-finished',
  'too-many-rooms',
  /** You have no seat in this room: join it first. */
  'not-seated',
  'not-host',
] as const;

/** As typed: the server tidies it. `tidyCode` in riddler/code.ts checks one beforehand. */
const inRoom = z.object({ code: z.string().max(100) });

/** Copy `level` and `number` from the view on screen. If that riddle has passed, the request changes nothing. */
const atRiddle = inRoom.extend({ level: z.int().min(1), number: z.int().min(1) });

/** An account's name defaults to its own, and the coat to one that few others wear. A resumed seat keeps both. */
const newcomer = { name: z.string().max(1000).optional(), coat: z.enum(COATS).optional() };

/** Your view once the request has been stored. */
const seen = z.object({ view: roomView });
const nothing: z.ZodType<object> = z.object({});

export const roomRequests = {
  /** Opens a room with you as its host and first player. Its code is `view.code`. */
  'room:host': { input: z.object({ ...newcomer, settings: roomSettings.partial().optional() }), output: seen },
  /** Resumes your seat, or takes a new one. Try it with the code alone, and ask for a name on `name-needed`. */
  'room:join': { input: inRoom.extend(newcomer), output: seen },
  /**
   * Keeps you present and subscribed. The reply's view is null if `version` is the current one. Leave `version` out
   * to get the view regardless: do so at once on reconnecting, and when the page becomes visible.
   */
  'room:heartbeat': {
    input: inRoom.extend({ version: z.int().optional() }),
    output: z.object({ view: roomView.nullable() }),
  },
  /** Stop the heartbeats first. In the lobby this gives up your seat; later, seat and score wait for your return. */
  'room:leave': { input: inRoom, output: nothing },

  /** The host changes some settings, in the lobby. */
  'room:configure': { input: inRoom.extend({ settings: roomSettings.partial() }), output: seen },
  /** The host chooses what to play, in the lobby. A level left out stands for that end of the pack. */
  'room:choose-pack': {
    input: inRoom.extend(packSelection.partial({ firstLevel: true, lastLevel: true }).shape),
    output: seen,
  },
  'room:start': { input: inRoom, output: seen },

  /** Only the first answer or pass counts. A blank answer is a `bad-request`. */
  'room:answer': { input: atRiddle.extend({ text: z.string().trim().min(1).max(ANSWER_LENGTH) }), output: seen },
  'room:pass': { input: atRiddle, output: seen },
  'room:hint': { input: atRiddle, output: seen },
  /** Ready to leave this riddle's reveal. */
  'room:continue': { input: atRiddle, output: seen },
  /** In an untimed room, gives those still thinking a last 20 seconds. */
  'room:countdown': { input: atRiddle, output: seen },
  /** Done reading your verdict on `level`. */
  'room:dismiss-verdict': { input: inRoom.extend({ level: z.int().min(1) }), output: seen },
};

export const roomPushes = {
  /** The room changed; at most ten a second. A socket hears only of the room that it last sent a request to. */
  'room:view': seen,
};
