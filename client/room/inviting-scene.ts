import { Directions } from './directions.ts';
import { RoomScene } from './room-scene.tsx';

/** What the lobby and the big screen share: they show newcomers the way in, and let a watcher become one. */
export abstract class InvitingScene<Name extends 'lobby' | 'screen'> extends RoomScene<Name> {
  protected readonly directions = new Directions();

  override readonly packets = { ...this.roomPackets, ...this.directions.packets };

  /** Ending the scene gives up the watcher's seat, so the invitation leads to a new one. */
  protected readonly joinIn = (): void => this.site.go({ scene: 'title', invitation: this.handoff.view.code });

  protected override enter(): void {
    super.enter();
    this.directions.begin(() => this.send('network:addresses', {}), this.signal);
  }
}
