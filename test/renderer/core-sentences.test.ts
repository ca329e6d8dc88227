import i18next from 'i18next';
import { afterAll, beforeAll, expect, test } from 'vitest';
import { GAPS } from '../../core/features/initiative/rules/curiosity.ts';
import { rule } from '../../core/features/initiative/rules/policy.ts';
import { WARNINGS } from '../../core/features/initiative/rules/reminder-obstacles.ts';
import { DEFAULT_CATEGORIES } from '../../core/features/memory/rules/categories.ts';
import { inAppWords, partsOf } from '../../renderer/client/error-words.ts';
import { fromCore } from '../../renderer/language/core-sentences.ts';
import german from '../../renderer/locales/de/index.ts';

beforeAll(() => i18next.addResourceBundle('de', 'translation', german).changeLanguage('de-DE'));
afterAll(() => i18next.changeLanguage('en'));

test('the core’s fixed sentences are still worded as the page knows them', () => {
  const sentences = [
    ...GAPS.map(({ words }) => words),
    ...Object.values(WARNINGS),
    ...Object.values(DEFAULT_CATEGORIES),
  ];
  expect(sentences.filter((sentence) => fromCore(sentence) === sentence)).toEqual([]);
});

test('a term or an age in a sentence is translated, and the user’s words are not', () => {
  const matter = { kind: 'thread', words: '', subject: 'money', isHeavy: false };
  const { reason } = rule(matter, { tier: 'Friend', isStressed: false, consents: {} });
  expect(fromCore(reason)).toBe('Das Thema Geld braucht deine Zustimmung.');
  expect(fromCore('It came up 3 days ago.')).toBe('Es kam vor 3 Tagen auf.');
  for (const text of ['money', '$t(common.save) {{term}} $& <b>\nand more']) {
    expect(fromCore(`Remember “${text}”?`)).toBe(`„${text}“ merken?`);
  }
  expect(fromCore('Something else.')).toBe('Something else.');
});

test('an error gets a headline for its code, and keeps the core’s detail', () => {
  const error = { code: 'DISK_FULL', message: 'The disk is full. Free some space.', retryable: true };
  expect(inAppWords(error)).toBe('Der Datenträger ist voll. The disk is full. Free some space.');
  expect(partsOf(error).cause).toBe('Der Datenträger ist voll.');
});
