import i18next from 'i18next';
import { interfaceLocale, type LanguageChoice } from '../../core/contract.ts';
import { locale } from './words.ts';

/** A copy of the preference, for the time before the core has answered. */
const LAST_CHOICE = 'rapport.language';

const TRANSLATIONS = import.meta.glob<object>(['../locales/*/index.ts', '!../locales/en/*'], { import: 'default' });

/** Must end before any module that has words or formats is loaded. */
export async function loadLanguage(): Promise<void> {
  const chosen = interfaceLocale(localStorage.getItem(LAST_CHOICE), navigator.languages);
  const translation = await TRANSLATIONS[`../locales/${chosen.language}/index.ts`]?.();
  if (translation) i18next.addResourceBundle(chosen.language, 'translation', translation);
  await i18next.changeLanguage(chosen.locale);
  document.documentElement.lang = chosen.locale;
}

/** Loads the page again if the preference asks for another language than it has. */
export function followLanguage(choice: LanguageChoice): void {
  localStorage.setItem(LAST_CHOICE, choice);
  if (interfaceLocale(choice, navigator.languages).locale !== locale()) location.reload();
}
