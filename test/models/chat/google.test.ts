import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { afterEach, describe, expect, onTestFinished, test, vi } from 'vitest';
import { startScriptedGemini } from '../../support/scripted-gemini.ts';
import { call, providerForTest, request } from './calls.ts';

const GEMINI = { kind: 'gemini', apiKey: 'private-key' };
const VERTEX = { kind: 'vertex', projectId: 'my-project', apiKey: 'private-key' };

async function setUp(config, respond) {
  const server = await startScriptedGemini(respond);
  onTestFinished(server.close);
  const provider = providerForTest({ ...config, baseUrl: server.baseUrl });
  return { server, provider, model: provider.model('S1') };
}

const exhausted = (quotaId, retryDelay) => ({
  status: 429,
  body: {
    error: {
      code: 429,
      message: 'You exceeded your current quota, please check your plan and billing details.',
      details: [{ violations: [{ quotaId }] }, { '@type': 'type.googleapis.com/google.rpc.RetryInfo', retryDelay }],
    },
  },
});

afterEach(() => {
  vi.unstubAllEnvs();
  vi.restoreAllMocks();
});

describe.each([
  [GEMINI, '/v1/models/gemini-3.8-flash:'],
  [VERTEX, '/v1beta1/projects/my-project/locations/global/publishers/google/models/gemini-3.8-flash:'],
])('$kind', (config, path) => {
  test('streams a reply without its reasoning, whatever the environment says', async () => {
    for (const name of ['API_KEY', 'CLOUD_PROJECT', 'CLOUD_LOCATION', 'GENAI_API_VERSION']) {
      vi.stubEnv(`GOOGLE_${name}`, 'leaked');
    }
    vi.stubEnv('GOOGLE_GENAI_USE_VERTEXAI', String(config.kind !== 'vertex'));
    const { server, provider } = await setUp(config, () => ({ reasoning: 'secret', text: 'Hi there' }));
    const messages = [{ role: 'assistant', text: 'Hey' }, ...request().messages, ...request().messages];
    const finish = { reason: 'stop', usage: { promptTokens: 20, cachedTokens: 5, outputTokens: 10 } };
    expect(await call(provider.model('S2'), request({ messages }))).toMatchObject({ text: 'Hi there', finish });
    const [sent] = server.requests;
    expect(sent.path).toContain(path);
    expect(sent.headers['x-goog-api-key']).toBe('private-key');
    expect(sent.body.contents.map(({ role }) => role)).toEqual(['user', 'model', 'user']);
    expect(sent.body.generationConfig).toMatchObject({
      thinkingConfig: { thinkingLevel: 'LOW' },
      maxOutputTokens: 2148,
    });
  });

  test('lists the models that can chat', async () => {
    const { provider } = await setUp(config);
    expect(await provider.listModels()).toEqual(['gemini-3.5-flash-lite', 'gemini-3.8-flash']);
  });
});

test.each([
  [{ events: [{ promptFeedback: { blockReason: 'SAFETY' } }], ending: 'unfinished' }, 'PROVIDER_BLOCKED', /SAFETY/, 1],
  [{ finishReason: 'MAX_TOKENS' }, 'PROVIDER_EMPTY', /output limit/, 1],
  [{ events: [{ candidates: [] }], ending: 'unfinished' }, 'PROVIDER_EMPTY', /empty/, 1],
  [{ text: 'Half', finishReason: 'RECITATION' }, 'PROVIDER_BLOCKED', /RECITATION/, 1],
  [{ text: 'Half', ending: 'unfinished' }, 'PROVIDER_INTERRUPTED', /Try again/, 1],
  [{ text: 'Half', ending: 'cut' }, 'PROVIDER_INTERRUPTED', /Try again/, 1],
  [{ text: 'Half', ending: 'stall' }, 'PROVIDER_TIMEOUT', /silent/, 1],
  [{ text: 'Half', events: [{ error: { code: 503, message: 'Overloaded' } }] }, 'PROVIDER_FAILED', /Overloaded/, 1],
  [{ status: 400, message: 'API key not valid. Please pass a valid API key.' }, 'PROVIDER_AUTH', /API key/, 1],
  [{ status: 404, message: 'Requested entity was not found.' }, 'PROVIDER_UNKNOWN_MODEL', /flash-lite/, 1],
  [{ status: 400, message: 'The input token count (9) exceeds the maximum' }, 'PROVIDER_CONTEXT_OVERFLOW', /fit/, 1],
  [exhausted('GenerateRequestsPerDayPerProject', '1s'), 'PROVIDER_QUOTA', /quota/, 1],
  [exhausted('GenerateRequestsPerMinutePerProject', '0.1s'), 'PROVIDER_RATE_LIMITED', /Wait/, 3],
  [exhausted('GenerateRequestsPerMinutePerProject', '50s'), 'PROVIDER_RATE_LIMITED', /50 s/, 1],
])('%j is %s', async (reply, code, words, requestCount) => {
  const { server, model } = await setUp({ ...GEMINI, timeoutMs: 3000 }, () => reply);
  const error = { code, message: expect.stringMatching(words) };
  expect(await call(model)).toMatchObject({ text: reply.text ?? '', error });
  expect(server.requests).toHaveLength(requestCount);
});

test('Gemini 2.5 gets a thinking budget instead of a level', async () => {
  const { server, provider } = await setUp(GEMINI);
  await call(provider.model('S1', 'gemini-2.5-flash'));
  expect(server.requests[0].body.generationConfig.thinkingConfig).toEqual({ thinkingBudget: 0 });
});

test('a schema that is refused goes into the prompt instead', async () => {
  const { server, model } = await setUp(GEMINI, ({ wantsJson }) =>
    wantsJson ? { status: 400, message: 'The specified schema has too many states' } : '{}',
  );
  expect((await call(model, request({ jsonSchema: { type: 'object' } }))).text).toBe('{}');
  expect(server.requests[1].prompt).toContain('{"type":"object"}');
});

test.each([
  [{ kind: 'gemini' }, 'PROVIDER_AUTH', /needs an API key/],
  [{ ...VERTEX, apiKey: undefined }, 'PROVIDER_AUTH', /gcloud auth application-default login/],
  [{ ...VERTEX, location: 'us central/1' }, 'INVALID_ARGUMENT', /location/],
])('%j says what to change, and sends and prints nothing', async (config, code, words) => {
  // With this variable set, the search for credentials ends at the file that it names.
  vi.stubEnv('GOOGLE_APPLICATION_CREDENTIALS', join(tmpdir(), 'rapport-no-such-credentials.json'));
  vi.stubEnv('GEMINI_API_KEY', 'leaked');
  const debug = vi.spyOn(console, 'debug');
  const { server, model } = await setUp(config);
  expect((await call(model)).error).toMatchObject({ code, message: expect.stringMatching(words) });
  expect(server.requests).toEqual([]);
  expect(debug).not.toHaveBeenCalled();
});
