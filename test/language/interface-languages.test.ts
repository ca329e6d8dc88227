import { expect, test } from 'vitest';
import { interfaceLocale } from '../../core/language/interface-languages.ts';

test.each([
  ['system', ['de-AT', 'en-US'], 'de', 'de-AT'],
  ['system', ['nl-NL', 'fr-BE'], 'fr', 'fr-BE'],
  ['system', ['nl-NL'], 'en', 'en-NL'],
  ['system', ['zh-TW'], 'zh', 'zh-Hans-TW'],
  ['system', ['C', 'en_US.UTF-8', 'ja'], 'ja', 'ja'],
  ['system', [], 'en', 'en'],
  ['ja', ['de-DE'], 'ja', 'ja-DE'],
  ['klingon', ['pt-BR'], 'pt', 'pt-BR'],
])('the choice %s on a system with %j', (choice, system, language, locale) => {
  expect(interfaceLocale(choice, system)).toEqual({ language, locale });
});
