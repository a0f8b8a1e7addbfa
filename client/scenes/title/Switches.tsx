import { useState } from 'preact/hooks';
import { SettingsDialog } from '../../settings/SettingsDialog.tsx';
import { changeSettings, settings } from '../../settings/settings.ts';
import { playSound } from '../../sound/play-sound.ts';
import { text } from '../../text/index.ts';
import { Button } from '../../ui/Button.tsx';
import { OtherLanguage } from './OtherLanguage.tsx';
import './switches.css';

/** Sound, language, and the rest of the settings. */
export function Switches() {
  const words = text().settings;
  const { sound } = settings.value;
  const [open, setOpen] = useState(false);

  function toggleSound() {
    changeSettings({ sound: !sound });
    playSound('home');
  }

  return (
    <>
      <div class="title-switches">
        <Button
          size="bar"
          icon={sound ? 'sound' : 'mute'}
          aria-label={words.sound}
          aria-pressed={sound}
          title={words.sound}
          onClick={toggleSound}
        />
        <Button size="bar" onClick={() => setOpen(true)}>
          {words.heading}
        </Button>
        <OtherLanguage />
      </div>
      {open && <SettingsDialog onClose={() => setOpen(false)} />}
    </>
  );
}
