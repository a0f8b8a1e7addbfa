// Says so on the loading screen if the parlour does not start. It is a script apart, since the rest may never arrive.
import { chooseLanguage, LANGUAGE_CHOICES } from '../text/choose.ts';
import { loading as en } from '../text/en/loading.ts';
import { loading as ja } from '../text/ja/loading.ts';

const SLOW_MS = 12_000;

/** Read by hand, as the settings' schema would bring a library many times this script's size. */
function chosenLanguage(): (typeof LANGUAGE_CHOICES)[number] {
  try {
    const { language } = JSON.parse(localStorage.getItem('neko:settings') ?? '{}');
    return LANGUAGE_CHOICES.find((choice) => choice === language) ?? 'auto';
  } catch {
    return 'auto';
  }
}

function say(news: 'slow' | 'failed'): void {
  const screen = document.querySelector('#loading:not(.over, .failed)');
  if (!screen) return;
  const language = chooseLanguage(chosenLanguage(), navigator.languages);
  const words = { en, ja }[language];
  const sentence = Object.assign(document.createElement('p'), { textContent: words[news] });
  const again = Object.assign(document.createElement('button'), { textContent: words.tryAgain });
  again.addEventListener('click', () => location.reload());
  screen.setAttribute('lang', language);
  screen.classList.toggle('failed', news === 'failed');
  screen.querySelector('.loading-words')?.replaceChildren(sentence, again);
}

function fail(): void {
  if (document.readyState === 'loading') addEventListener('DOMContentLoaded', fail);
  else say('failed');
}

// A file's failure to load does not bubble, so it is caught on the way down.
addEventListener('error', fail, { capture: true });
addEventListener('unhandledrejection', fail);
setTimeout(() => say('slow'), SLOW_MS);
