import { cpSync, readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test } from 'vitest';
import { packagePath } from '../../core/platform/locations.ts';
import { checkTranslations, problemsIn } from '../../scripts/translations.ts';
import { temporaryFolder } from '../support/test-core.ts';

const ENGLISH = {
  chat: { hello: 'Hello, {{name}}', replies_one: 'A reply', replies_other: '{{count, number}} replies' },
};
const GERMAN = { hello: 'Hallo, {{name}}', replies_one: 'Eine Antwort', replies_other: '{{count, number}} Antworten' };

test.each([
  ['nothing', {}, []],
  ['an empty text', { hello: ' ' }, ['de: chat.hello is missing']],
  ['a key too many', { bye: 'Tschüss' }, ['de: chat.bye is left over']],
  ['a plural form that German lacks', { replies_many: 'Viele' }, ['de: chat.replies_many is left over']],
  [
    'a renamed placeholder',
    { hello: 'Hallo, {{Name}}' },
    ['de: chat.hello has the placeholders [{{Name}}] in place of [{{name}}]'],
  ],
  [
    'a plural with no number',
    { replies_other: 'Antworten' },
    ['de: chat.replies_other has the placeholders [] in place of [{{count, number}}]'],
  ],
])('the check finds %s', (_, change, problems) => {
  expect(problemsIn('de', { chat: { ...GERMAN, ...change } }, ENGLISH)).toEqual(problems);
});

test('each language needs its own plural forms', () => {
  expect(problemsIn('fr', { chat: GERMAN }, ENGLISH)).toEqual(['fr: chat.replies_many is missing']);
  expect(problemsIn('ja', { chat: GERMAN }, ENGLISH)).toEqual(['ja: chat.replies_one is left over']);
});

test('the real translations pass, and fail once a key is taken out of one language', async () => {
  await checkTranslations((language) => packagePath('renderer', 'locales', language, 'index.ts'));
  await checkTranslations((language) => packagePath('main', 'locales', `${language}.ts`));

  const copy = temporaryFolder();
  cpSync(packagePath('renderer', 'locales'), copy, { recursive: true });
  const file = join(copy, 'ja', 'common.ts');
  writeFileSync(file, readFileSync(file, 'utf8').replace(/^ *cancel: .*\n/m, ''));
  await expect(checkTranslations((language) => join(copy, language, 'index.ts'))).rejects.toThrow(
    /:\nja: common\.cancel is missing$/,
  );
});
