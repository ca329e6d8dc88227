/** The languages into which the app is translated. Portuguese is Brazil's, and Chinese is simplified. */
export const INTERFACE_LANGUAGES = ['en', 'es', 'de', 'fr', 'pt', 'zh', 'ja'] as const;
export type InterfaceLanguage = (typeof INTERFACE_LANGUAGES)[number];

export const LANGUAGE_CHOICES = ['system', ...INTERFACE_LANGUAGES] as const;
export type LanguageChoice = (typeof LANGUAGE_CHOICES)[number];

/** A system may report a name that is no language tag, such as `C`. */
function parse(tag: string): Intl.Locale[] {
  try {
    return [new Intl.Locale(tag)];
  } catch {
    return [];
  }
}

/**
 * The language of the words, and the locale of dates and numbers, which keeps the system's region. Unless one is chosen,
 * it is the first of the system's languages that is translated, or else English.
 */
export function interfaceLocale(choice: string | null, systemLanguages: readonly string[]) {
  const system = systemLanguages.flatMap(parse);
  const wanted = [choice, ...system.map(({ language }) => language)];
  const language = wanted.flatMap((code) => INTERFACE_LANGUAGES.filter((known) => known === code))[0] ?? 'en';
  const region = (system.find((locale) => locale.language === language) ?? system[0])?.region;
  const script = language === 'zh' ? 'Hans' : undefined;
  return { language, locale: new Intl.Locale(language, { script, region }).toString() };
}
