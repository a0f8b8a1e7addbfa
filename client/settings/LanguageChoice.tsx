import { LANGUAGE_CHOICES, LANGUAGE_NAMES } from '../text/choose.ts';
import { languageMissing } from '../text/follow-language.ts';
import { text } from '../text/index.ts';
import { Choice } from '../ui/Choice.tsx';
import { Notice } from '../ui/Notice.tsx';
import { type Settings, settings } from './settings.ts';

export function LanguageChoice({ onChange }: { onChange(language: Settings['language']): void }) {
  const words = text().settings;
  return (
    <>
      <Choice
        label={words.language}
        options={LANGUAGE_CHOICES.map((value) =>
          value === 'auto' ? { value, label: words.automatic } : { value, label: LANGUAGE_NAMES[value], lang: value },
        )}
        value={settings.value.language}
        onChange={onChange}
      />
      {languageMissing.value && <Notice tone="error">{words.languageMissing}</Notice>}
    </>
  );
}
