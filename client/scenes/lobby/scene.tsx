import { signal } from '@preact/signals';
import type { ListedPack } from '../../../shared/protocol/packs.ts';
import type { PacketHandlers } from '../../app/packets.ts';
import { RoomScene } from '../../room/room-scene.tsx';
import { Lobby } from './Lobby.tsx';

const ASK_AGAIN_MS = 2000;

/** Before the game: the invitation, the host's settings, and the cats arriving. */
export class LobbyScene extends RoomScene<'lobby'> {
  readonly #packs = signal<readonly ListedPack[]>([]);

  override readonly packets: PacketHandlers = {
    ...this.roomPackets,
    'pack:list': ({ reply }) => {
      if (reply.ok) this.#packs.value = reply.packs;
      else this.stage.after(ASK_AGAIN_MS, () => this.send('pack:list', {}));
    },
  };

  protected override enter(): void {
    super.enter();
    // Every player asks, since any of them may become the host.
    this.send('pack:list', {});
  }

  protected overlay() {
    return <Lobby visit={this.visit} packs={this.#packs} />;
  }
}
