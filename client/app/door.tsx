import { NIGHT } from '../art/palette.ts';
import { text } from '../text/index.ts';
import { OpeningDoor, ShutDoor } from '../ui/Door.tsx';
import type { Handoff, SceneName } from './handoff.ts';
import { ParlourScene } from './scene.ts';

/** Most fetches are over sooner than this, and leave the caller's picture up. */
const UNSEEN_MS = 400;

/** Stands in for one of Riddler's scenes while they are fetched, and then hands on to it. */
export class DoorScene<Name extends SceneName> extends ParlourScene<Name> {
  protected enter(): void {
    const { stage, site } = this;
    const release = stage.hold();
    const stopWaiting = stage.after(UNSEEN_MS, () => {
      this.show(<OpeningDoor>{text().loading.busy}</OpeningDoor>, NIGHT);
      release();
    });
    void site.fetchRiddler().then((arrived) => {
      if (arrived || this.signal.aborted) return site.go(this.handoff as Handoff);
      stopWaiting();
      this.show(<ShutDoor onLeave={() => site.go({ scene: 'menu' })}>{text().loading.needsServer}</ShutDoor>, NIGHT);
      release();
    });
  }
}
