import type { JSX } from 'preact';
import type { Handoff } from '../../app/handoff.ts';
import type { SceneSite } from '../../app/scene.ts';
import { locker, whenLockerOpens } from '../../saves/player.ts';
import type { Stage } from '../../stage/stage.ts';
import { Overlay } from './Overlay.tsx';
import { openDroppedFiles } from './open-script.ts';
import { Workshop } from './workshop.ts';

/** Sets the Workshop up for whoever is signed in, and returns its overlay. */
export async function openWorkshop(
  stage: Stage,
  handoff: Handoff<'workshop'>,
  site: SceneSite,
): Promise<JSX.Element | null> {
  const own = await whenLockerOpens();
  if (stage.signal.aborted) return null;
  const workshop = new Workshop(stage, own, site);
  const stop = locker.subscribe((now) => now === own || site.go({ scene: 'workshop' }));
  stage.signal.addEventListener('abort', stop);
  openDroppedFiles(workshop, stage.signal);
  void workshop.arrive(handoff);
  return <Overlay workshop={workshop} />;
}
