import { useLayoutEffect, useState } from 'preact/hooks';
import { text } from '../text/index.ts';
import { Dialog } from '../ui/Dialog.tsx';
import { GuestForm } from './GuestForm.tsx';
import { type RoomSetback, wantsName } from './setbacks.ts';
import type { EntranceSite } from './site.ts';

/** Opens only once the server has asked for a name, so a wrong code is told first and a seated guest is not asked. */
export function GuestDialog({ setback: { failure, attempt }, site }: { setback: RoomSetback; site: EntranceSite }) {
  const [open, setOpen] = useState(false);
  // After the form beneath has taken the focus, so that closing hands it back there.
  useLayoutEffect(() => setOpen(wantsName(failure)), []);
  if (!open || !attempt) return null;
  const { entrance } = text();
  const title = attempt.kind === 'join' ? entrance.joining(attempt.code) : entrance.hosting;
  return (
    <Dialog title={title} onClose={() => setOpen(false)}>
      <GuestForm target={attempt} failure={failure} site={site} takesFocus />
    </Dialog>
  );
}
