import { offer, type Packet, type PacketHandlers } from './packets.ts';
import { signIn, signOut } from './signed-in.ts';

const ignore = (): void => {};

/** Deals with the packets that the active scene did not want. */
export function handleByDefault(packet: Packet): void {
  const handlers: PacketHandlers = {
    'link:up': ignore,
    'link:down': ignore,
    // The socket comes back by itself, and the scenes that need it show that it is down.
    'server:restarting': ignore,
    'account:signed-out': signOut,
    // Sent just before the server heard that this player had left, or just after it gave them a seat.
    'room:view': ignore,
    'room:leave': ignore,
    '/api/session/cancel': ignore,
    '/api/session/resume': ({ reply }) => {
      if (!reply.ok) return;
      if (reply.account) signIn(reply.account);
      else signOut();
    },
  };
  if (offer(handlers, packet) || packet.late) return;
  const complaint = `No handler for the packet "${packet.name}".`;
  if (import.meta.env.DEV) throw new Error(complaint);
  console.warn(complaint);
}
