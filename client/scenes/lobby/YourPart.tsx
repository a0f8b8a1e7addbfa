import { useState } from 'preact/hooks';
import type { Coat } from '../../../shared/coats.ts';
import type { ViewAt } from '../../../shared/riddler/view.ts';
import { screenAddress } from '../../app/address.ts';
import { CoatPicker } from '../../entrance/CoatPicker.tsx';
import { keepGuest, lastGuest } from '../../entrance/last-guest.ts';
import { useRoom } from '../../room/context.ts';
import { text } from '../../text/index.ts';
import { Button } from '../../ui/Button.tsx';
import { Choice } from '../../ui/Choice.tsx';
import { Dialog } from '../../ui/Dialog.tsx';
import './your-part.css';
import type { ComponentChildren } from 'preact';

/** Each of these gives up the seat, and takes another. */
export interface PartSite {
  joinInChosen(): void;
  watchChosen(): void;
}

interface YourPartProps {
  view: ViewAt<'lobby'>;
  site: PartSite;
  /** What a presenter keeps off the projector until asked for. */
  children: ComponentChildren;
}

/** Whether you play, present or watch, and as which cat. */
export function YourPart({ view, site, children }: YourPartProps) {
  const { code, you, host, locked } = view;
  const { lobby: words, entrance, screen } = text();
  const playing = you.role === 'player';
  return (
    <div class="your-part">
      {you.host && !host.standIn && <Presenting view={view} />}
      {you.host && playing && (
        <Button size="bar" href={screenAddress(code)} target="_blank" rel="noopener">
          {words.openScreen}
        </Button>
      )}
      {you.host && !playing && <Behind label={words.changeSettings}>{children}</Behind>}
      {playing && (
        <Behind label={words.changeCat}>
          <YourCat view={view} />
        </Behind>
      )}
      {!you.host && !locked && (
        <Button size="bar" onClick={playing ? site.watchChosen : site.joinInChosen}>
          {playing ? entrance.justWatch : screen.joinIn}
        </Button>
      )}
    </div>
  );
}

function Presenting({ view: { code, you } }: { view: ViewAt<'lobby'> }) {
  const { visit } = useRoom();
  const words = text().lobby;
  const onItsWay = visit.unsent.value.findLast((command) => command.name === 'room:present');
  return (
    <Choice
      label={words.part}
      labelHidden
      options={[
        { value: false, label: words.playAlong },
        { value: true, label: words.present },
      ]}
      value={onItsWay?.input.presenting ?? you.role !== 'player'}
      onChange={(presenting) => visit.command({ name: 'room:present', input: { code, presenting } })}
    />
  );
}

function YourCat({ view: { code, you } }: { view: ViewAt<'lobby'> }) {
  const { visit } = useRoom();
  const onItsWay = visit.unsent.value.findLast((command) => command.name === 'room:choose-coat');
  function choose(coat: Coat) {
    keepGuest({ name: lastGuest().name, coat });
    visit.command({ name: 'room:choose-coat', input: { code, coat } });
  }
  return <CoatPicker value={onItsWay?.input.coat ?? you.coat} onChange={choose} />;
}

/** A button with a dialog behind it, whose choices take effect at once. */
function Behind({ label, children }: { label: string; children: ComponentChildren }) {
  const [open, setOpen] = useState(false);
  const { lobby } = text();
  const close = () => setOpen(false);
  return (
    <>
      <Button size="bar" aria-haspopup="dialog" onClick={() => setOpen(true)}>
        {label}
      </Button>
      {open && (
        <Dialog title={label} onClose={close}>
          {children}
          <Button tone="gold" onClick={close}>
            {lobby.done}
          </Button>
        </Dialog>
      )}
    </>
  );
}
