import { app } from 'electron';
import { createInstance } from 'i18next';
import { type InterfaceLanguage, interfaceLocale, type LanguageChoice } from '../core/language/interface-languages.ts';
import de from './locales/de.ts';
import en from './locales/en.ts';
import es from './locales/es.ts';
import fr from './locales/fr.ts';
import ja from './locales/ja.ts';
import pt from './locales/pt.ts';
import zh from './locales/zh.ts';

declare module 'i18next' {
  interface CustomTypeOptions {
    resources: { translation: typeof en };
  }
}

const CATALOGUES: Record<InterfaceLanguage, object> = { en, es, de, fr, pt, zh, ja };

const i18next = createInstance();
void i18next.init({
  lng: 'en',
  fallbackLng: 'en',
  resources: Object.fromEntries(Object.entries(CATALOGUES).map(([code, translation]) => [code, { translation }])),
  initAsync: false,
  interpolation: { escapeValue: false },
});

/** The language can change while the app runs, so no constant may hold the result. */
export const { t } = i18next;

export const isEnglish = (): boolean => i18next.language === 'en';

/** Usable once the app is ready. Says whether the language is now another. */
export function chooseLanguage(choice: LanguageChoice): boolean {
  const { language } = interfaceLocale(choice, [app.getLocale(), ...app.getPreferredSystemLanguages()]);
  if (language === i18next.language) return false;
  void i18next.changeLanguage(language);
  return true;
}
