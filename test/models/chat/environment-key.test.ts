import { afterEach, expect, test, vi } from 'vitest';
import { testCore } from '../../support/test-core.ts';

const BUILT_IN = { kind: 'local' };
const HERE = { kind: 'openai', baseUrl: 'http://localhost:1/v1' };
const HOSTED = { kind: 'openai', baseUrl: 'https://models.invalid/v1' };
const GEMINI = { kind: 'gemini' };

afterEach(() => vi.unstubAllEnvs());

test.each([
  ['System 1 of two services', [GEMINI, HOSTED], [GEMINI]],
  ['a service before a server on this computer', [HERE, GEMINI], [GEMINI]],
  ['the service with no key of its own', [{ ...GEMINI, apiKey: 'its-own' }, HOSTED], [HOSTED]],
  ['a server on this computer that stands alone', [HERE, BUILT_IN], [HERE]],
  ['nobody when every service has a key', [{ ...GEMINI, apiKey: 'its-own' }, BUILT_IN], []],
  ['whichever is set up first', [BUILT_IN, BUILT_IN], [HERE, HOSTED, GEMINI]],
])('RAPPORT_API_KEY goes to %s', async (_, [first, second], expected) => {
  vi.stubEnv('RAPPORT_API_KEY', 'from-the-environment');
  const { core } = await testCore();
  await core.models.chat.save({ s1: { provider: first }, s2: { provider: second }, routing: 'auto' });
  const takers = [];
  for (const provider of [BUILT_IN, HERE, HOSTED, GEMINI]) {
    if ((await core.models.chat.keyOf(provider)).apiKey === 'from-the-environment') takers.push(provider);
  }
  expect(takers).toEqual(expected);
});
