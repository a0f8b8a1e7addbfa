import { useState } from 'preact/hooks';
import { felt } from '../art/backdrops.ts';
import { cardBack } from '../art/deck.ts';
import { playSound } from '../sound/play-sound.ts';
import { systemReducesMotion } from '../stage/reduced-motion.ts';
import { text } from '../text/index.ts';
import { Checkbox } from '../ui/Checkbox.tsx';
import { Choice } from '../ui/Choice.tsx';
import { Dialog } from '../ui/Dialog.tsx';
import { Notice } from '../ui/Notice.tsx';
import { FullScreen } from './FullScreen.tsx';
import { LanguageChoice } from './LanguageChoice.tsx';
import { CARD_BACK_NAMES, CARD_BACKS, FELT_NAMES, FELTS } from './looks.ts';
import { Swatches } from './Swatches.tsx';
import { changeSettings, MOTIONS, type Settings, settings, WINNABLE_ONLY } from './settings.ts';
import { TablePreview } from './TablePreview.tsx';
import './settings-dialog.css';

const SWITCHES = ['fourColour', 'leftHanded', 'autoPlay', 'showClock', 'sound'] as const;

/** Each change takes effect as it is made, so there is nothing to confirm. */
export function SettingsDialog({ onClose }: { onClose(): void }) {
  const words = text().settings;
  const now = settings.value;
  const overruled = systemReducesMotion.value;
  const [stored, setStored] = useState(true);

  function change(part: Partial<Settings>) {
    setStored(changeSettings(part));
    if (part.sound) playSound('home');
  }

  return (
    <Dialog title={words.heading} onClose={onClose} class="settings">
      {!stored && <Notice tone="error">{words.notStored}</Notice>}
      <div class="settings-groups">
        <div class="settings-looks">
          <LanguageChoice onChange={(language) => change({ language })} />
          <TablePreview of={now} />
          <Swatches
            label={words.felt}
            options={FELT_NAMES.map((value) => ({
              value,
              label: words.felts[value],
              picture: felt(150, 100, FELTS[value]),
            }))}
            value={now.felt}
            onChange={(name) => change({ felt: name })}
          />
          <Swatches
            label={words.cardBack}
            options={CARD_BACK_NAMES.map((value) => ({
              value,
              label: words.cardBacks[value],
              picture: cardBack(CARD_BACKS[value]),
            }))}
            value={now.cardBack}
            onChange={(name) => change({ cardBack: name })}
          />
        </div>
        <div class="settings-play">
          {SWITCHES.map((name) => (
            <Checkbox
              key={name}
              label={words[name]}
              checked={now[name]}
              onChange={() => change({ [name]: !now[name] })}
            />
          ))}
          <FullScreen />
          <Choice
            label={words.winnableOnly}
            options={WINNABLE_ONLY.map((value) => ({ value, label: words.winnableChoices[value] }))}
            value={now.winnableOnly}
            onChange={(winnableOnly) => change({ winnableOnly })}
          />
          <Choice
            label={words.motion}
            options={MOTIONS.map((value) => ({ value, label: words.motions[value] }))}
            value={overruled ? 'off' : now.motion}
            disabled={overruled}
            onChange={(motion) => change({ motion })}
          />
          {overruled && <p class="soft">{words.systemMotion}</p>}
        </div>
      </div>
    </Dialog>
  );
}
