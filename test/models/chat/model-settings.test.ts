import { readFileSync, statSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, onTestFinished, test } from 'vitest';
import { startScriptedOpenAi } from '../../support/scripted-openai.ts';
import { testCore } from '../../support/test-core.ts';

const apiKey = 'sk-test-0123456789';

async function withSavedKey(options = {}) {
  const world = await testCore({ apiKey }, { models: undefined, ...options });
  const provider = { kind: 'openai', baseUrl: world.server.baseUrl };
  const saved = await world.call('PUT', '/models/settings', { s1: { provider: { ...provider, apiKey } } });
  return { ...world, provider, saved: saved.body, secretsPath: join(world.folder, 'secrets.json') };
}

test('a saved key is used, is in no response and not in the database, and its file is private', async () => {
  const { call, say, saved, provider, folder, secretsPath } = await withSavedKey();
  expect(saved.keys).toEqual({ s1: 'saved', s2: 'saved', protection: 'file' });
  expect(JSON.stringify(saved)).not.toContain(apiKey);
  await call('PUT', '/models/settings', { s1: { provider }, routing: 'S2' });
  expect((await say('hello')).modelUsed).toBe('S2');
  for (const name of ['rapport.db', 'rapport.db-wal'])
    expect(readFileSync(join(folder, name)).includes(apiKey)).toBe(false);
  if (process.platform !== 'win32') expect(statSync(secretsPath).mode & 0o777).toBe(0o600);
});

test('a key never follows a changed address', async () => {
  const { call } = await withSavedKey();
  const elsewhere = await startScriptedOpenAi();
  onTestFinished(elsewhere.close);
  await call('POST', '/models/test', { provider: { kind: 'openai', baseUrl: elsewhere.baseUrl } });
  expect(JSON.stringify(elsewhere.requests[0].headers)).not.toContain(apiKey);
});

test("the host's cipher protects the file", async () => {
  const reverse = async (text: string) => [...text].reverse().join('');
  const cipher = { protection: async () => 'keychain', encrypt: reverse, decrypt: reverse };
  const { call, provider, secretsPath } = await withSavedKey({ cipher });
  expect(readFileSync(secretsPath, 'utf8')).not.toContain(apiKey);
  expect((await call('POST', '/models/test', { provider })).body.model).toBe('scripted-model');
});

test('a damaged key file means only that the key is asked for again', async () => {
  const { call, provider, secretsPath } = await withSavedKey();
  writeFileSync(secretsPath, Buffer.alloc(64));
  expect((await call('GET', '/models/settings')).body.keys.s1).toBe('none');
  expect(await call('POST', '/models/test', { provider })).toMatchObject({
    status: 502,
    body: { error: { code: 'PROVIDER_AUTH' } },
  });
});

test('System 2 can run somewhere else', async () => {
  const { call, say, provider, server } = await withSavedKey();
  const second = await startScriptedOpenAi(() => 'from afar');
  onTestFinished(second.close);
  await call('PUT', '/models/settings', {
    s1: { provider },
    s2: { provider: { kind: 'openai', baseUrl: second.baseUrl } },
    routing: 'S2',
  });
  expect([(await say('hello')).response, server.requests]).toEqual(['from afar', []]);
});
