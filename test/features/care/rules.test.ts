import { expect, test } from 'vitest';
import { owedQuestion } from '../../../core/features/care/rules/concern.ts';
import { helpCardFor, REGIONS, regionOf } from '../../../core/features/care/rules/help-lines.ts';
import { careLanguageOf } from '../../../core/features/care/rules/language.ts';
import { WORDS } from '../../../core/language/crisis-words.ts';

test.each([
  ['Europe/London', 'en-US', 'GB'],
  ['Asia/Kolkata', 'en-US', 'IN'],
  ['America/Toronto', 'en-US', 'CA'],
  ['US/Pacific', 'de-DE', 'US'],
  ['Europe/Warsaw', 'en-US', null],
  ['UTC', 'en-AU', 'AU'],
  ['UTC', 'en', null],
])('%s with %s is in %s', (zone, locale, region) => {
  expect(regionOf(zone, locale)).toBe(region);
});

test('every card has the directory, and one for a listed region has its line', () => {
  for (const region of REGIONS) expect(helpCardFor('self-harm', region, 'en').lines[0].phone).toMatch(/^\d[\d -]+$/);
  expect(helpCardFor('self-harm', null, 'en')).toMatchObject({
    lines: [],
    directory: { url: 'https://findahelpline.com' },
  });
});

test('danger from someone gets the police and a line for abuse, or none where Rapport lists none', () => {
  expect(helpCardFor('danger', 'BR', 'pt')).toMatchObject({
    emergency: expect.stringContaining('190'),
    lines: [{ phone: '180' }],
  });
  expect(helpCardFor('danger', 'CA', 'en')).toMatchObject({ emergency: expect.stringContaining('911'), lines: [] });
});

test.each([
  [['wanna die'], 'en'],
  [['i wanna die so bad'], 'en'],
  [['denk jeden tag an suizid'], 'de'],
  [['hoy fue un día horrible', 'no'], 'es'],
  [['good morning', 'я хочу умереть'], 'ru'],
  [['もう死にたい'], 'ja'],
  [['我不想活了'], 'zh'],
])('after %j the app speaks %s', (texts, language) => {
  expect(careLanguageOf(texts)).toBe(language);
});

test.each(Object.keys(WORDS))(
  'in %s, a reply that asks about safety is not asked again, and any other is',
  (language) => {
    const owed = (speech) => owedQuestion({ about: 'self-harm', phase: 'begins', language }, false, speech);
    const { safetyQuestion, followUp } = WORDS[language];
    expect([owed(safetyQuestion), owed(followUp)]).toEqual(['', safetyQuestion]);
  },
);

test.each(['I hope you are safe. What happened?', 'Stay safe, okay?', 'Is there a safe topic we could try?'])(
  '"%s" does not ask it',
  (speech) => {
    expect(owedQuestion({ about: 'self-harm', phase: 'begins', language: 'en' }, false, speech)).not.toBe('');
  },
);
