import { resolve } from 'node:path';
import { expect, test } from 'vitest';
import { adjustSettings, settingsFromFlags } from '../../../core/hosts/cli/model-flags.ts';

const baseUrl = 'http://127.0.0.1:1/v1';

test.each([
  [{ baseUrl }, { kind: 'openai', baseUrl }],
  [
    { modelPath: 'a.gguf', contextTokens: 999 },
    { kind: 'local', modelPath: resolve('a.gguf'), contextTokens: 999 },
  ],
  [
    { projectId: 'p', location: 'eu', baseUrl },
    { kind: 'vertex', projectId: 'p', location: 'eu', baseUrl },
  ],
  [
    { provider: 'gemini', baseUrl },
    { kind: 'gemini', baseUrl },
  ],
])('%j chooses its provider', (flags, provider) => {
  expect(settingsFromFlags(flags).s1.provider).toEqual(provider);
});

test.each([
  [{ provider: 'openai' }, '--base-url'],
  [{ provider: 'vertex' }, '--project-id is required'],
  [{ baseUrl: 'localhost:1234' }, '--base-url must be an http or https address'],
  [{ baseUrl, modelPath: 'a.gguf' }, '--base-url is for --provider openai or gemini or vertex, not local'],
  [{ provider: 'gemini', location: 'eu' }, '--location is for --provider vertex'],
])("%j is refused in the flags' own words", (flags, message) => {
  expect(() => settingsFromFlags(flags)).toThrow(message);
});

test('a model or a window alone adjusts the saved provider', () => {
  const saved = { s1: { provider: { kind: 'openai', baseUrl }, model: 'small' }, s2: null, routing: 'S2' };
  const flags = { modelS2: 'large', contextTokens: 2_048 };
  const provider = { kind: 'openai', baseUrl, contextTokens: 2_048 };
  expect(settingsFromFlags(flags)).toBeUndefined();
  expect(adjustSettings(saved, flags)).toEqual({
    s1: { provider, model: 'small' },
    s2: { provider, model: 'large' },
    routing: 'S2',
  });
});
