import { signal } from '@preact/signals';
import type { ListedPack } from '../../../shared/protocol/packs.ts';
import type { PacketHandlers } from '../../app/packets.ts';
import { InvitingScene } from '../../room/inviting-scene.ts';
import { Lobby } from './Lobby.tsx';
import type { PartSite } from './YourPart.tsx';

const ASK_AGAIN_MS = 2000;

/** Before the game: the invitation, the host's settings, and the cats arriving. */
export class LobbyScene extends InvitingScene<'lobby'> {
  readonly #packs = signal<readonly ListedPack[]>([]);

  override readonly packets: PacketHandlers = {
    ...this.roomPackets,
    ...this.directions.packets,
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
    const target = { kind: 'join', code: this.visit.view.code, as: 'watcher' } as const;
    const site: PartSite = {
      joinInChosen: this.joinIn,
      watchChosen: () => this.site.go({ scene: 'connect', caller: this.home, target }),
    };
    return <Lobby visit={this.visit} packs={this.#packs} directions={this.directions} site={site} />;
  }
}
