import { pathToFileURL } from 'node:url';
import { INTERFACE_LANGUAGES, type InterfaceLanguage } from '../core/language/interface-languages.ts';

export interface Catalogue {
  [key: string]: string | Catalogue;
}

function flatten(catalogue: Catalogue, prefix = ''): [key: string, text: string][] {
  return Object.entries(catalogue).flatMap(([key, entry]) =>
    typeof entry === 'string' ? [[prefix + key, entry]] : flatten(entry, `${prefix}${key}.`),
  );
}

const placeholdersIn = (text: string) => [...new Set(text.match(/\{\{.*?\}\}/g))].sort().join(' ');

/** The keys that a language needs, each with its English text. It has as many plural forms as its grammar does. */
function keysFor(language: InterfaceLanguage, english: Catalogue): Map<string, string> {
  const forms = new Intl.PluralRules(language).resolvedOptions().pluralCategories;
  return new Map(
    flatten(english).flatMap(([key, text]): [string, string][] => {
      if (key.endsWith('_other')) return forms.map((form) => [key.replace(/other$/, form), text]);
      return key.endsWith('_one') ? [] : [[key, text]];
    }),
  );
}

/** Where a language's catalogue departs from the English one. */
export function problemsIn(language: InterfaceLanguage, catalogue: Catalogue, english: Catalogue): string[] {
  const wanted = keysFor(language, english);
  const found = new Map(flatten(catalogue));
  // A singular may spell its number out, or leave it unsaid.
  const comparable = (key: string, text: string) =>
    placeholdersIn(key.endsWith('_one') ? text.replaceAll('{{count, number}}', '') : text);
  const faults = [...wanted].flatMap(([key, source]) => {
    const text = found.get(key);
    if (!text?.trim()) return `${key} is missing`;
    if (comparable(key, text) === comparable(key, source)) return [];
    return `${key} has the placeholders [${placeholdersIn(text)}] in place of [${placeholdersIn(source)}]`;
  });
  const leftOver = [...found.keys()].filter((key) => !wanted.has(key)).map((key) => `${key} is left over`);
  return [...faults, ...leftOver].map((problem) => `${language}: ${problem}`);
}

/** Throws unless every language has exactly the keys and placeholders of English. */
export async function checkTranslations(fileOf: (language: InterfaceLanguage) => string): Promise<void> {
  const load = async (language: InterfaceLanguage): Promise<Catalogue> =>
    (await import(pathToFileURL(fileOf(language)).href)).default;
  const english = await load('en');
  const found = INTERFACE_LANGUAGES.map(async (language) => problemsIn(language, await load(language), english));
  const problems = (await Promise.all(found)).flat();
  if (problems.length > 0) throw new Error(`The translations do not match ${fileOf('en')}:\n${problems.join('\n')}`);
}
