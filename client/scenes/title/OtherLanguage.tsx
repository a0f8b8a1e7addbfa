import { changeSettings } from '../../settings/settings.ts';
import { LANGUAGE_NAMES } from '../../text/choose.ts';
import { pageLanguage } from '../../text/index.ts';
import { Button } from '../../ui/Button.tsx';

/** For someone who cannot read the page: the other language, under its own name. */
export function OtherLanguage() {
  const language = pageLanguage() === 'en' ? 'ja' : 'en';
  return (
    <Button size="bar" lang={language} onClick={() => changeSettings({ language })}>
      {LANGUAGE_NAMES[language]}
    </Button>
  );
}
