import { type CareLanguage, isCareLanguage, WORDS } from '../../../language/crisis-words.ts';
import { detectorOf } from '../../../language/detector.ts';
import { languageOfTalk } from '../../../language/which-language.ts';

const detector = detectorOf(Object.keys(WORDS));
/** With fewer letters than this, the talk around a message says more than the message does. */
const TELLING_CHARACTERS = 20;
const READ_CHARACTERS = 600;

export function systemLanguage(): CareLanguage {
  const { language } = new Intl.Locale(new Intl.DateTimeFormat().resolvedOptions().locale);
  return isCareLanguage(language) ? language : 'en';
}

function detect(text: string): string | null {
  const result = detector().detect(text.slice(-READ_CHARACTERS));
  return result.isReliable() ? result.language : null;
}

/** The language in which to speak to someone who wrote these messages, the latest last. */
export function careLanguageOf(texts: string[]): CareLanguage {
  const [last = '', talk] = [texts.at(-1), texts.join(' ')];
  const guesses = [
    last.length >= TELLING_CHARACTERS || /[\p{L}--\p{Script=Latin}]/v.test(last) ? detect(last) : null,
    languageOfTalk(texts),
    talk.length >= TELLING_CHARACTERS ? detect(talk) : null,
  ];
  return guesses.find(isCareLanguage) ?? systemLanguage();
}
