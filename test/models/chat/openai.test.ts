import { inspect } from 'node:util';
import { afterEach, describe, expect, onTestFinished, test, vi } from 'vitest';
import { z } from 'zod';
import { completeJson, completeText } from '../../../core/models/chat/complete.ts';
import { startScriptedOpenAi } from '../../support/scripted-openai.ts';
import { call, providerForTest, request, saying } from './calls.ts';

const KEY = 'sk-very-private';
const jsonSchema = { type: 'object' };

async function setUp(script = {}, config = {}) {
  const server = await startScriptedOpenAi(script);
  onTestFinished(server.close);
  const provider = providerForTest({ kind: 'openai', baseUrl: server.baseUrl, ...config });
  return { server, provider, model: provider.model('S1') };
}

afterEach(() => vi.unstubAllEnvs());

describe('requests', () => {
  test.each(['', '/', '/v1', '/v1/', '/v1/chat/completions'])('reach a base URL that ends in "%s"', async (ending) => {
    const { server } = await setUp({ models: ['nomic-embed-text', 'first', 'second'] });
    const model = providerForTest({ kind: 'openai', baseUrl: server.origin + ending }).model('S1');
    server.enqueue('Hi there');
    const finish = { reason: 'stop', usage: { outputTokens: 2 } };
    expect(await call(model)).toMatchObject({ text: 'Hi there', finish });
    expect(server.requests[0].body).toMatchObject({ model: 'first', temperature: 0.9, max_tokens: 100 });
    expect(model.id).toBe('first');
  });

  test('take nothing from OPENAI_ variables', async () => {
    for (const name of ['API_KEY', 'ORG_ID', 'PROJECT_ID', 'ADMIN_KEY']) vi.stubEnv(`OPENAI_${name}`, 'leaked');
    vi.stubEnv('OPENAI_CUSTOM_HEADERS', 'x-extra: leaked');
    const { server, model } = await setUp();
    await call(model);
    expect(JSON.stringify(server.requests[0].headers)).not.toMatch(/leaked|authorization/);
  });

  test('work with a key, and with no /models', async () => {
    const { provider, model } = await setUp({ models: null, apiKey: KEY }, { apiKey: ` ${KEY}\n` });
    expect(await call(model)).toHaveProperty('finish');
    expect(await provider.listModels()).toEqual([]);
    expect(await model.contextTokens()).toBe(8192);
  });

  test.each([
    ['temperature', (body) => 'temperature' in body],
    ['max_tokens', (body) => 'max_tokens' in body],
    ['stream_options', (body) => 'stream_options' in body],
    ['reasoning_effort', (body) => 'reasoning_effort' in body],
    ['response_format', (body) => 'response_format' in body],
    ['System role', (body) => body.messages[0].role === 'system'],
    ['roles must alternate', (body) => body.messages[1].role !== 'user'],
  ])('do without "%s" once it is rejected', async (name, isRejected) => {
    const { server, model } = await setUp(({ body }) =>
      isRejected(body) ? { status: 400, message: `${name}: not supported` } : 'Fine',
    );
    const greeted = request({ jsonSchema, messages: [{ role: 'assistant', text: 'Hey' }, ...request().messages] });
    expect((await call(model, greeted)).text).toBe('Fine');
    const sent = server.requests.length;
    expect((await call(model, greeted)).text).toBe('Fine');
    expect(server.requests).toHaveLength(sent + 1);
    expect(server.requests.at(-1).prompt).toContain('You are Kai');
  });
});

describe('the context window', () => {
  test.each([{ context_length: 3000 }, { max_model_len: 3000 }, { meta: { n_ctx: 3000 } }])(
    'is read from a listing with %j',
    async (fields) => {
      const { model } = await setUp({ models: [{ id: 'm', ...fields }] });
      expect(await model.contextTokens()).toBe(3000);
    },
  );

  test('is learned from an overflow, and shrinks again if a fitted prompt still overflows', async () => {
    const { server, provider, model } = await setUp({ contextTokens: 2048 });
    expect((await call(model, saying('word '.repeat(2000)))).error.code).toBe('PROVIDER_CONTEXT_OVERFLOW');
    expect(await provider.model('S2').contextTokens()).toBe(2048);
    server.enqueue({ status: 400, message: "This model's maximum context length is 2048 tokens." });
    await call(model, saying('語'.repeat(2000)));
    expect(await model.contextTokens()).toBeLessThan(2048);
  });
});

describe('answers', () => {
  const whole = { choices: [{ message: { content: 'Hi', reasoning: 'secret' }, finish_reason: 'length' }] };
  const parts = [{ type: 'thinking' }, { type: 'text', text: 'Hi' }];

  test.each([
    ['reasoning in its own field', { reasoning: 'secret', text: 'Hi' }, 'stop'],
    ['JSON instead of a stream', { body: whole }, 'length'],
    ['content in parts', { events: [{ choices: [{ delta: { content: parts } }] }] }, 'stop'],
    ['an end marker with no finish reason', { text: 'Hi', events: ['[DONE]'], ending: 'stall' }, 'stop'],
  ])('may have %s', async (_name, reply, reason) => {
    const { model } = await setUp(() => reply);
    expect(await call(model)).toMatchObject({ text: 'Hi', finish: { reason } });
  });

  test('get more room from a model that reasons its limit away', async () => {
    const { server, model } = await setUp();
    server.enqueue({ reasoning: 'on and on', finishReason: 'length' }, 'Hi');
    expect((await call(model)).text).toBe('Hi');
    expect(server.requests.map(({ body }) => body.max_tokens)).toEqual([100, 2148]);
  });

  test.each([
    [{ ending: 'stall' }, 'PROVIDER_TIMEOUT'],
    [{ ending: 'cut' }, 'PROVIDER_INTERRUPTED'],
    [{ ending: 'unfinished' }, 'PROVIDER_INTERRUPTED'],
    [{ events: [{ error: { code: 502, message: 'upstream' } }] }, 'PROVIDER_FAILED'],
    [{ events: ['{broken'] }, 'PROVIDER_FAILED'],
    [{ finishReason: 'content_filter' }, 'PROVIDER_BLOCKED'],
  ])('that end with %j keep their text and are not retried', async (ending, code) => {
    const { server, model } = await setUp(() => ({ text: 'Half of', ...ending }), { timeoutMs: 2000 });
    expect(await call(model)).toMatchObject({ text: 'Half of', error: { code } });
    expect(server.requests).toHaveLength(1);
  });

  test('stop on a cancel, and the connection closes', async () => {
    const { server, model } = await setUp(() => ({ text: 'Half', ending: 'stall' }));
    const stop = new AbortController();
    const outcome = await call(model, request({ signal: stop.signal }), () => stop.abort());
    expect(outcome).toMatchObject({ text: 'Half', error: { code: 'CANCELLED' } });
    await server.requests[0].closed;
  });
});

describe('failures', () => {
  test.each([
    [{ status: 401, message: `Incorrect API key provided: ${KEY}` }, 'PROVIDER_AUTH', 1],
    [{ status: 402 }, 'PROVIDER_QUOTA', 1],
    [{ status: 429, body: { error: { code: 'insufficient_quota' } } }, 'PROVIDER_QUOTA', 1],
    [{ status: 429, headers: { 'retry-after': '0' } }, 'PROVIDER_RATE_LIMITED', 3],
    [{ status: 429, headers: { 'retry-after': '600' } }, 'PROVIDER_RATE_LIMITED', 1],
    [{ status: 404, message: 'model "old" not found, try pulling it first' }, 'PROVIDER_UNKNOWN_MODEL', 1],
    [{ status: 404, body: '404 page not found' }, 'PROVIDER_REJECTED', 1],
    [{ status: 400, message: 'Bad input: My secret is that I love turnips.' }, 'PROVIDER_REJECTED', 1],
    [{ status: 400, message: `Bad header Bearer ${KEY}` }, 'PROVIDER_REJECTED', 1],
    [{ status: 502, body: '<html>Bad gateway</html>' }, 'PROVIDER_FAILED', 3],
    [{ body: '<html>Sign in</html>' }, 'PROVIDER_FAILED', 3],
    [{ text: ' \n' }, 'PROVIDER_EMPTY', 1],
    [{ delayMs: 60_000 }, 'PROVIDER_TIMEOUT', 1],
  ])('%j is %s after %i requests, and shows no key or prompt', async (reply, code, requestCount) => {
    const { server, model } = await setUp(() => reply, { apiKey: KEY, timeoutMs: 2000 });
    const outcome = await call(model);
    expect(outcome).toMatchObject({ text: '', error: { code } });
    expect(inspect(outcome.error, { depth: null })).not.toMatch(/very-private|turnips|<html/);
    expect(server.requests).toHaveLength(requestCount);
  });

  test('a retry waits as long as Retry-After asks', async () => {
    const { server, model } = await setUp();
    server.enqueue({ status: 429, headers: { 'retry-after': '2' } }, 'Hi');
    const startedAt = performance.now();
    expect((await call(model)).text).toBe('Hi');
    expect(performance.now() - startedAt).toBeGreaterThan(1900);
  });

  test('a server that is not running is named', async () => {
    const { server, provider, model } = await setUp();
    await server.close();
    const failure = { code: 'PROVIDER_UNREACHABLE', message: expect.stringContaining(server.origin) };
    expect((await call(model)).error).toMatchObject(failure);
    await expect(provider.listModels()).rejects.toMatchObject(failure);
  });

  test('a key that cannot be a header is refused, not quoted', async () => {
    const { server, model } = await setUp({}, { apiKey: `${KEY}\r\nx-extra: 1` });
    const { error } = await call(model);
    expect(error.code).toBe('PROVIDER_AUTH');
    expect(inspect(error)).not.toContain(KEY);
    expect(server.requests).toEqual([]);
  });
});

describe('whole answers', () => {
  const schema = z.object({ fact: z.string() });

  test.each([
    ['{"fact": "uses <think> tags"}', 'uses <think> tags'],
    ['<think>maybe {"fact": "no"}</think>{"fact": "yes"}', 'yes'],
    ['Here it is:\n```json\n{"fact": "yes"}\n```\nEnjoy {it}.', 'yes'],
    ['Sure. {"fact": "yes"}', 'yes'],
  ])('JSON is read from %j', async (answer, fact) => {
    const { server, model } = await setUp(() => answer);
    expect(await completeJson(model, request(), schema)).toEqual({ fact });
    expect(server.requests[0].body.response_format.json_schema.schema.required).toEqual(['fact']);
  });

  test.each(['{"fact": 3}', '{"fact": "cut', 'No.'])('%j is a retryable failure', async (answer) => {
    const { model } = await setUp(() => answer);
    await expect(completeJson(model, request(), schema)).rejects.toMatchObject({ retryable: true });
  });

  test('text comes without reasoning', async () => {
    const { server, model } = await setUp();
    server.enqueue('hmm</think> A summary.', '<think>never ends');
    expect(await completeText(model, request())).toBe('A summary.');
    await expect(completeText(model, request())).rejects.toMatchObject({ code: 'PROVIDER_EMPTY' });
  });
});

test('of models with a price, none is picked for the user', async () => {
  const { server, provider, model } = await setUp({ models: [{ id: 'costly', pricing: { prompt: '0.00015' } }] });
  expect([(await call(model, saying('hi'))).error.code, server.requests]).toEqual(['PROVIDER_UNKNOWN_MODEL', []]);
  expect((await call(provider.model('S1', 'costly'), saying('hi'))).error).toBeUndefined();
});
