import { describe, expect, onTestFinished, test } from 'vitest';
import { startScriptedOpenAi } from '../../support/scripted-openai.ts';
import { CLOCK, call, named, providerForTest, SEARCH, stepOf, withTools } from './calls.ts';

async function setUp(script = {}) {
  const server = await startScriptedOpenAi(script);
  onTestFinished(server.close);
  const provider = providerForTest({ kind: 'openai', baseUrl: server.origin });
  return { server, provider, model: provider.model('S1') };
}

const delta = (fields) => ({ choices: [{ delta: fields }] });
const fragment = (name, input, fields = {}) =>
  delta({ tool_calls: [{ ...fields, function: { name, arguments: input } }] });
const CAT = '{"query":"cat"}';
const DOG = '{"query":"dog"}';
const ONE_STEP = [stepOf({ text: 'Let me look.', calls: [{ id: 'call_0', name: 'search', input: CAT }] })];

describe('calls', () => {
  test('go out with their results, and a malformed input goes back as an empty one', async () => {
    const { server, model } = await setUp();
    server.enqueue(
      {
        tools: [
          { name: 'search', input: { query: 'cat' } },
          { name: 'clock', input: '{"a' },
        ],
      },
      'A cat.',
    );
    const first = await call(model, withTools());
    expect(named(first.calls)).toEqual([
      ['search', CAT],
      ['clock', '{"a'],
    ]);
    expect(first).toMatchObject({ text: '', finish: { reason: 'stop' } });
    expect((await call(model, withTools({ steps: [stepOf(first)] }))).text).toBe('A cat.');

    const { messages, tools, tool_choice } = server.requests[1].body;
    const [search, clock] = first.calls.map(({ id }) => id);
    expect(messages.slice(2)).toEqual([
      {
        role: 'assistant',
        content: '',
        tool_calls: [
          { id: search, type: 'function', function: { name: 'search', arguments: CAT } },
          { id: clock, type: 'function', function: { name: 'clock', arguments: '{}' } },
        ],
      },
      { role: 'tool', tool_call_id: search, content: 'Result of search' },
      { role: 'tool', tool_call_id: clock, content: 'Result of clock' },
    ]);
    expect(tools.map((tool) => tool.function.parameters)).toEqual([
      { ...SEARCH.parameters, $schema: undefined },
      { type: 'object', properties: {} },
    ]);
    expect(tool_choice).toBeUndefined();
  });

  const [start, cat, dog] = ['{"query":', '"cat"}', '"dog"}'];
  const [zero, one] = [{ index: 0 }, { index: 1 }];
  test.each([
    [
      'interleaved',
      [
        fragment('search', start, zero),
        fragment('search', start, one),
        fragment(null, cat, zero),
        fragment(null, dog, one),
      ],
    ],
    ['with no id or index', [fragment('search', start), fragment(undefined, cat), fragment('search', DOG)]],
    [
      'by id alone',
      [
        fragment('search', start, { id: 'a' }),
        fragment('search', start, { id: 'b' }),
        fragment('', cat, { id: 'a' }),
        fragment('', dog, { id: 'b' }),
      ],
    ],
    ['all at index 0', [fragment('search', CAT, { ...zero, id: 'a' }), fragment('search', DOG, { ...zero, id: 'b' })]],
    [
      'with the name repeated',
      [
        fragment('search', start, zero),
        fragment('search', cat, zero),
        fragment('search', '', zero),
        fragment('search', DOG, one),
      ],
    ],
    [
      'with an id for each piece',
      [
        fragment('search', start, { ...zero, id: 'a' }),
        fragment('search', cat, { ...zero, id: 'b' }),
        fragment('search', DOG, { ...one, id: 'c' }),
      ],
    ],
    [
      'with the arguments sent again whole',
      [
        fragment('search', start, { ...zero, id: 'a' }),
        fragment(null, cat, zero),
        fragment('search', CAT, { ...zero, id: 'a' }),
        fragment('search', DOG, one),
      ],
    ],
    [
      'as objects with one used id',
      [
        fragment('search', { query: 'cat' }, { ...zero, id: 'call_0' }),
        fragment('search', { query: 'dog' }, { ...one, id: 'call_0' }),
      ],
    ],
  ])('are put together from fragments %s', async (_, events) => {
    const { model } = await setUp(() => ({ events, finishReason: 'stop' }));
    const { calls } = await call(model, withTools({ steps: ONE_STEP }));
    expect(named(calls)).toEqual([
      ['search', CAT],
      ['search', DOG],
    ]);
    expect(new Set(['call_0', '', undefined, ...calls.map(({ id }) => id)]).size).toBe(5);
  });

  test('come from a server that does not stream', async () => {
    const message = {
      content: null,
      tool_calls: [1, 2].map((id) => ({ id, function: { name: 'clock', arguments: '' } })),
    };
    const { model } = await setUp(() => ({ body: { choices: [{ message, finish_reason: 'tool_calls' }] } }));
    expect((await call(model, withTools())).calls.map(({ id }) => id)).toEqual(['1', '2']);
  });

  test('are not made when the limit or the connection cuts them off', async () => {
    const { server, model } = await setUp();
    const tools = [{ name: 'clock' }, { name: 'search', input: '{"query":"c' }];
    server.enqueue({ tools, finishReason: 'length' }, { tools: tools.slice(1), finishReason: 'length' });
    expect(named((await call(model, withTools())).calls)).toEqual([['clock', '{}']]);
    expect((await call(model, withTools())).error.message).toContain('output limit');
    server.enqueue({ text: 'Hm', tools, ending: 'cut' });
    expect(await call(model, withTools())).toMatchObject({ calls: [], error: { code: 'PROVIDER_INTERRUPTED' } });
  });

  test('are forbidden at the step limit, also to a server that ignores that', async () => {
    const { server, model } = await setUp();
    server.enqueue({ tools: [{ name: 'clock' }] }, 'A cat.');
    expect(await call(model, withTools({ steps: ONE_STEP, mayCall: false }))).toMatchObject({
      text: 'A cat.',
      calls: [],
    });
    expect(server.requests[0]).toMatchObject({ toolNames: ['search', 'clock'], body: { tool_choice: 'none' } });
    expect(server.requests[1]).toMatchObject({ toolNames: [], toolResults: [] });
    expect(server.requests[1].lastUserText).toMatch(/turnips[\s\S]*Let me look[\s\S]*Result of search/);
  });

  test('are taken out of the text where a server left them there', async () => {
    const { server, model } = await setUp();
    const seen = [];
    server.enqueue(
      { chunks: [...`Hm. <tool_call>{"name":"search","arguments":${CAT}}</tool_call>`] },
      'Use <tool_call> for it <t',
    );
    const { calls } = await call(model, withTools(), (text) => seen.push(text));
    expect([seen.at(-1), named(calls)]).toEqual(['Hm. ', [['search', CAT]]]);
    expect(await call(model, withTools())).toMatchObject({ text: 'Use <tool_call> for it <t', calls: [] });
  });

  test('take their reasoning and signatures back to the service', async () => {
    const { server, model } = await setUp();
    const extra_content = { google: { thought_signature: 'abc' } };
    const block = { type: 'reasoning.text', index: 0 };
    const sealed = { type: 'reasoning.encrypted', index: 1, data: 'xyz' };
    const events = [
      delta({ reasoning_content: 'I ', reasoning_details: [{ ...block, text: 'I ', signature: null }] }),
      delta({ reasoning_content: 'look', reasoning_details: [{ ...block, text: 'look' }] }),
      delta({ reasoning_details: [{ ...block, signature: 'sig' }, sealed] }),
      fragment('search', CAT, { index: 0, extra_content }),
      fragment('clock', '{}', { index: 1 }),
    ];
    server.enqueue({ events });
    await call(model, withTools({ steps: [stepOf(await call(model, withTools()))] }));
    const sent = server.requests[1].body.messages[2];
    expect(sent.reasoning_content).toBe('I look');
    expect(sent.reasoning_details).toEqual([{ ...block, text: 'I look', signature: 'sig' }, sealed]);
    expect(sent.tool_calls.map((made) => made.extra_content)).toEqual([extra_content, undefined]);
  });
});

describe('a refusal', () => {
  const refusing = (status, message) => (request) => (request.body.tools ? { status, message } : 'Hello');
  const toolCounts = (server) => server.requests.map(({ toolNames }) => toolNames.length);

  test.each([
    [400, 'registry.ollama.ai/library/phi4-reasoning:latest does not support tools'],
    [500, 'tools param requires --jinja flag'],
    [500, 'Unsupported param: tools'],
    [400, '"auto" tool choice requires --enable-auto-tool-choice and --tool-call-parser to be set'],
    [404, 'No endpoints found that support tool use. To learn more about provider routing, visit the docs.'],
    [400, '`tool calling` is not supported with this model'],
    [400, 'Unrecognized request argument supplied: tools'],
  ])('of all tools (%i %s) is remembered for that model alone', async (status, message) => {
    const { server, provider, model } = await setUp(refusing(status, message));
    expect(await model.canCallTools()).toBe(true);
    expect([(await call(model, withTools())).text, (await call(model, withTools())).text]).toEqual(['Hello', 'Hello']);
    expect(toolCounts(server)).toEqual([2, 0, 0]);
    expect([await model.canCallTools(), await provider.model('S2', 'other').canCallTools()]).toEqual([false, true]);
  });

  test('of a schema brings plainer ones', async () => {
    const { server, model } = await setUp();
    server.enqueue({ status: 400, message: "Invalid schema for function 'search': 'temperature' is missing items" });
    expect(await call(model, withTools())).toHaveProperty('finish');
    const { tools, temperature } = server.requests[1].body;
    expect([tools[0].function.parameters.properties.query, temperature]).toEqual([{ type: 'string' }, 0.9]);
  });

  test("by LM Studio's template is remembered for that set of tools", async () => {
    const { server, model } = await setUp(refusing(400, 'Error rendering prompt with jinja template: "Unknown test".'));
    for (const offered of [[SEARCH, CLOCK], [SEARCH, CLOCK], [CLOCK]]) {
      expect((await call(model, withTools({ offered }))).text).toBe('Hello');
    }
    expect(toolCounts(server)).toEqual([2, 2, 0, 0, 1, 0]);
  });

  test.each([
    [500, 'error parsing tool call: invalid character', {}],
    [404, "No endpoints found that support the provided 'tool_choice' value.", { mayCall: false, steps: ONE_STEP }],
    [500, 'Jinja Exception: Unexpected message role.', { steps: ONE_STEP }],
  ])('of one request (%i %s) is not remembered', async (status, message, tools) => {
    const { server, model } = await setUp();
    server.enqueue({ status, message });
    expect(await call(model, withTools(tools))).toHaveProperty('finish');
    await call(model, withTools());
    expect(toolCounts(server)).toEqual([2, 0, 2]);
  });

  test("by a gateway's error page keeps the tools", async () => {
    const { server, model } = await setUp();
    server.enqueue({
      status: 502,
      body: '<html><script>function template() {}</script>',
      headers: { 'retry-after': '0' },
    });
    expect(await call(model, withTools())).toHaveProperty('finish');
    expect(toolCounts(server)).toEqual([2, 2]);
  });

  test('for another reason keeps the tools, and does not quote a result', async () => {
    const { server, model } = await setUp();
    server.enqueue({ status: 400, message: 'Bad input: Result of search' });
    const { error } = await call(model, withTools({ steps: ONE_STEP }));
    expect([error.code, toolCounts(server)]).toEqual(['PROVIDER_REJECTED', [2]]);
    expect(error.message).not.toContain('Result');
  });
});
