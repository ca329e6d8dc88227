import { describe, expect, onTestFinished, test } from 'vitest';
import { SIGNATURE, startScriptedGemini } from '../../support/scripted-gemini.ts';
import { call, named, providerForTest, SEARCH, stepOf, withTools } from './calls.ts';

const GEMINI = { kind: 'gemini', apiKey: 'key' };
const saysParts = (...parts) => ({ candidates: [{ content: { role: 'model', parts } }] });

async function setUp(config = GEMINI) {
  const server = await startScriptedGemini();
  onTestFinished(server.close);
  return { server, model: providerForTest({ ...config, baseUrl: server.baseUrl }).model('S1') };
}

describe.each([GEMINI, { kind: 'vertex', projectId: 'my-project', apiKey: 'key' }])('$kind', (config) => {
  test('makes parallel calls, and gets them back signed and with their results', async () => {
    const { server, model } = await setUp(config);
    server.enqueue({ tools: [{ name: 'search', input: { query: 'cat' } }, { name: 'clock' }] }, 'A cat.');
    const first = await call(model, withTools());
    expect(named(first.calls)).toEqual([
      ['search', '{"query":"cat"}'],
      ['clock', '{}'],
    ]);
    expect((await call(model, withTools({ steps: [stepOf(first)], mayCall: false }))).text).toBe('A cat.');

    const [asked, answered] = server.requests.map(({ body }) => body);
    expect(asked.tools[0].functionDeclarations[0]).toEqual({
      name: 'search',
      description: SEARCH.description,
      parametersJsonSchema: { ...SEARCH.parameters, $schema: undefined },
    });
    expect([asked.toolConfig, answered.toolConfig]).toEqual([undefined, { functionCallingConfig: { mode: 'NONE' } }]);
    const result = (name) => ({ functionResponse: { name, response: { output: `Result of ${name}` } } });
    const signed = { functionCall: { name: 'search', args: { query: 'cat' } }, thoughtSignature: SIGNATURE };
    expect(answered.contents.slice(1)).toEqual([
      { role: 'model', parts: [signed, { functionCall: { name: 'clock', args: {} } }] },
      { role: 'user', parts: [result('search'), result('clock')] },
    ]);
  });
});

test("the service's own ids, and a signature on the text, go back too", async () => {
  const { server, model } = await setUp();
  const parts = [
    { text: 'Let me see.', thoughtSignature: 'dGV4dA==' },
    { functionCall: { id: 'theirs', name: 'clock', args: {} }, thoughtSignature: SIGNATURE },
  ];
  server.enqueue({ events: parts.map((part) => saysParts(part)) });
  await call(model, withTools({ steps: [stepOf(await call(model, withTools()))] }));
  const [, made, answered] = server.requests[1].body.contents;
  expect([made.parts, answered.parts[0].functionResponse.id]).toEqual([parts, 'theirs']);
});

test('a call that the service will not take back is told in words', async () => {
  const { server, model } = await setUp();
  const unsigned = stepOf({ text: '', calls: [{ id: 'a', name: 'clock', input: '{}' }] });
  expect(await call(model, withTools({ steps: [unsigned] }))).toHaveProperty('finish');
  expect(server.requests.map(({ prompt }) => prompt.includes('Result of clock'))).toEqual([false, true]);
  expect(await model.canCallTools()).toBe(true);
});

test('a refused schema is sent plainer, and a model without tools goes on without', async () => {
  const { server, model } = await setUp();
  server.enqueue(
    { status: 400, message: 'GenerateContentRequest.tools[0].function_declarations[0]: reference to undefined schema' },
    { status: 400, message: 'Function calling is not enabled for models/gemma-3-27b-it' },
  );
  expect(await call(model, withTools())).toHaveProperty('finish');
  const queries = server.requests.map(
    ({ body }) => body.tools?.[0].functionDeclarations[0].parametersJsonSchema.properties.query,
  );
  expect(queries).toEqual([{ type: 'string', minLength: 1 }, { type: 'string' }, undefined]);
  expect(await model.canCallTools()).toBe(false);
});

test.each([
  ['MALFORMED_FUNCTION_CALL', 'cannot be read'],
  ['UNEXPECTED_TOOL_CALL', 'not offered'],
])('%s is a clear error, and none of its calls is made', async (finishReason, words) => {
  const { server, model } = await setUp();
  server.enqueue({ text: 'Hm', tools: [{ name: 'clock' }], finishReason });
  const error = { code: 'PROVIDER_FAILED', retryable: true, message: expect.stringContaining(words) };
  expect(await call(model, withTools())).toMatchObject({ text: 'Hm', calls: [], error });
});
