import i18next from 'i18next';
import english from '../locales/en/index.ts';

declare module 'i18next' {
  interface CustomTypeOptions {
    resources: { translation: typeof english };
  }
}

void i18next.init({
  lng: 'en',
  fallbackLng: 'en',
  resources: { en: { translation: english } },
  initAsync: false,
  // React draws the result as text.
  interpolation: { escapeValue: false },
});

/** The words for a key of `locales/en`. A page keeps one language for life, so a constant may hold the result. */
export const { t } = i18next;

/** For `Intl`. */
export const locale = (): string => i18next.language;

/** The core writes its sentences in English, so only then can they stand alone. */
export const isEnglish = (): boolean => new Intl.Locale(locale()).language === 'en';
