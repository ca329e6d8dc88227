import { mkdirSync, readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test, vi } from 'vitest';
import { Secrets } from '../../../core/models/chat/secrets.ts';
import { temporaryFolder } from '../../support/test-core.ts';

const WHOLE = JSON.stringify({ a: { value: 'first', encrypted: false }, b: { value: 'second', encrypted: false } });

test.each([
  ['cut off', WHOLE.slice(0, -25)],
  ['with one bad entry', WHOLE.replace('"second"', '2')],
  ['with a stray comma', WHOLE.replace('}}', '},}')],
])('a file that is %s keeps what can be read, and a copy of the rest', async (_, text) => {
  const path = join(temporaryFolder(), 'secrets.json');
  writeFileSync(path, text);
  const secrets = new Secrets(path);
  await secrets.set('c', 'third');
  expect([await secrets.get('a'), await secrets.get('c')]).toEqual(['first', 'third']);
  expect(readFileSync(`${path}.damaged`, 'utf8')).toBe(text);
});

test('nothing is saved over a file that cannot be read', async () => {
  const path = join(temporaryFolder(), 'secrets.json');
  mkdirSync(path);
  await expect(new Secrets(path).set('a', 'first')).rejects.toMatchObject({ code: 'DATA_UNWRITABLE' });
});

test('the keychain is not opened with nothing to keep, nor claimed when it turns out to be none', async () => {
  const cipher = { encrypt: vi.fn(async () => undefined), decrypt: vi.fn() };
  const secrets = new Secrets(join(temporaryFolder(), 'secrets.json'), cipher);
  await secrets.set('a', '');
  expect([await secrets.protection(), cipher.encrypt.mock.calls]).toEqual(['untried', []]);
  await secrets.set('a', 'first');
  expect([await secrets.protection(), await secrets.get('a')]).toEqual(['file', 'first']);
});
