import { computed, effect, untracked } from '@preact/signals';
import type { ComponentChild } from 'preact';
import type { Handoff, PackSceneName } from '../app/handoff.ts';
import type { Failure, PacketHandlers } from '../app/packets.ts';
import { ParlourScene } from '../app/scene.ts';
import { resuming, signedIn } from '../app/signed-in.ts';
import { WALL } from '../art/palette.ts';
import { LoginNeeded } from './LoginNeeded.tsx';
import { OwnPacks } from './own-packs.ts';

/** What the list of packs and the editor share: they need an account, and can take a pack to a room. */
export abstract class AuthorScene<Name extends PackSceneName> extends ParlourScene<Name> {
  protected readonly authorPackets: PacketHandlers = {
    'room:choose-pack': ({ reply }) => (reply.ok ? this.returnToRoom() : this.failed(reply)),
  };

  /** Called at most once, when it is known whose packs these are. */
  protected abstract overlay(packs: OwnPacks): ComponentChild;
  protected abstract failed(failure: Failure): void;
  /** The handoff that leads back here. */
  protected abstract here(): Handoff<PackSceneName>;

  protected enter(): void {
    // Undefined for the moment in which the page cannot tell whether a login has survived.
    const account = computed(() => signedIn.value?.id ?? (resuming.value ? undefined : null));
    let shown = false;
    const stop = effect(() => {
      const id = account.value;
      if (id === undefined) return;
      untracked(() => (shown ? this.site.go(this.here()) : this.#showTo(id)));
      shown = true;
    });
    this.signal.addEventListener('abort', stop);
  }

  /** In the room that the host came from, or else in a new one. */
  protected play(pack: string): void {
    const { room } = this.handoff;
    if (room) this.send('room:choose-pack', { code: room, pack });
    else this.site.go({ scene: 'connect', caller: { scene: 'packs' }, target: { kind: 'host', pack } });
  }

  /** With no room to return to, it is the Menu. */
  protected returnToRoom(): void {
    const { room: code } = this.handoff;
    const menu = { scene: 'menu' } as const;
    this.site.go(code ? { scene: 'connect', caller: menu, target: { kind: 'join', code } } : menu);
  }

  #showTo(account: string | null): void {
    if (account === null) {
      const logIn = () => this.site.go({ scene: 'title', toLogIn: true, followUp: this.here() });
      this.show(<LoginNeeded room={this.handoff.room} onBack={() => this.returnToRoom()} onLogIn={logIn} />, WALL);
      return;
    }
    const packs = new OwnPacks(account);
    this.show(this.overlay(packs), WALL);
    // After the scene's other listeners, which may have a last draft to write.
    this.signal.addEventListener('abort', () => queueMicrotask(() => packs.drafts.close()));
    // A socket is known by the cookies of its handshake, which may be older than this login.
    this.site.connection.open();
  }
}
