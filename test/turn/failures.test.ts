import { describe, expect, test } from 'vitest';
import { givenSettings } from '../../core/models/chat/model-settings.ts';
import { DEFAULT_SPEECH } from '../support/scripted-openai.ts';
import { temporaryFolder, testAgent, testCore } from '../support/test-core.ts';

const spoken = (agent) => agent.messages.list().map(({ role, text, error }) => [role, text, error?.code]);

test.each([
  ['', 'INVALID_ARGUMENT', 'empty'],
  [' \n\t', 'INVALID_ARGUMENT', 'empty'],
  [42, 'INVALID_ARGUMENT', 'text'],
  ['a'.repeat(32_001), 'TOO_LARGE', '32,000'],
])('bad message %# is refused by name and changes nothing', async (text, code, word) => {
  const { agent, server } = await testAgent();
  await expect(agent.chat(text)).rejects.toMatchObject({ code, message: expect.stringContaining(word) });
  expect([server.requests, agent.messages.list()]).toEqual([[], []]);
});

test('the limit counts an emoji once, and odd text is stored as it came', async () => {
  const { agent } = await testAgent();
  for (const text of ['😀'.repeat(32_000), `'; DROP TABLE messages; -- "AND" * \u0000 <b>`]) {
    await agent.chat(text);
    expect(agent.messages.list().findLast(({ role }) => role === 'user').text).toBe(text);
  }
});

test.each([
  ['a wrong key', { status: 401 }, 'PROVIDER_AUTH'],
  ['an empty answer', { text: '' }, 'PROVIDER_EMPTY'],
  ['reasoning that never closes', '<think>hmm, let me see', 'PROVIDER_EMPTY'],
])('after %s the message is kept with the cause, and a retry counts it once', async (_, reply, code) => {
  const { agent, server } = await testAgent();
  server.enqueue(reply);
  await expect(agent.chat('are you there?')).rejects.toMatchObject({ code });
  expect(spoken(agent)).toEqual([['user', 'are you there?', code]]);
  const turn = await agent.messages.regenerate(agent.messages.list()[0].id);
  expect(turn.relationship.totalInteractions).toBe(1);
  expect(spoken(agent)).toEqual([
    ['user', 'are you there?', undefined],
    ['companion', DEFAULT_SPEECH, undefined],
  ]);
});

test('with no chat model, and with no server, the message is kept', async () => {
  const { agent, create, server } = await testAgent();
  const modelless = await create({ provider: { kind: 'local', modelPath: `${temporaryFolder()}/absent.gguf` } });
  await expect(modelless.chat('one')).rejects.toMatchObject({ code: 'MODEL_MISSING' });
  await server.close();
  await expect(agent.chat('two')).rejects.toMatchObject({ code: 'PROVIDER_UNREACHABLE', retryable: true });
  expect(agent.messages.list().map(({ text }) => text)).toEqual(['one', 'two']);
});

test('the built-in provider says how to get a model when none is installed', async () => {
  const { core } = await testCore({}, { models: givenSettings({}), modelsFolder: temporaryFolder() });
  await expect(core.models.chat.forSystem('S1')).rejects.toMatchObject({
    code: 'MODEL_MISSING',
    message: expect.stringContaining('Download'),
  });
});

test('a stream that is cut half way keeps its text, marked', async () => {
  const { agent, server } = await testAgent();
  server.enqueue({ text: 'Once upon a', ending: 'unfinished' });
  await expect(agent.chat('tell me a story')).rejects.toMatchObject({ code: 'PROVIDER_INTERRUPTED' });
  expect(spoken(agent).at(-1)).toEqual(['companion', 'Once upon a', 'PROVIDER_INTERRUPTED']);
});

test.each([
  [['hmm</th', 'ink>Hi']],
  [['<|channel|>analysis<|message|>hmm<|end|>', '<|start|>assistant<|channel|>final<|message|>Hi<|return|>']],
])('the reasoning in %j is in neither the reply nor the next prompt', async (chunks) => {
  const { agent, server } = await testAgent();
  server.enqueue({ chunks });
  expect((await agent.chat('hello')).response).toBe('Hi');
  await agent.chat('again');
  expect(server.requests[1].prompt).not.toMatch(/hmm|think>/);
});

test('a message too long for the window is named, kept, and does not stop later turns', async () => {
  const { agent, server } = await testAgent({ contextTokens: 2_048 });
  await agent.chat('before it');
  await expect(agent.chat('word '.repeat(6_000))).rejects.toMatchObject({ code: 'PROVIDER_CONTEXT_OVERFLOW' });
  const { response, trace } = await agent.chat('sorry, shorter this time');
  expect([response, trace.tokens.contextTokens]).toEqual([DEFAULT_SPEECH, 2_048]);
  expect(server.requests.at(-1).body.messages[1].content).toBe('before it');
  expect(agent.messages.list()).toHaveLength(5);
});

describe('stopping', () => {
  const stalling = { text: 'So far so', ending: 'stall' };

  test('a signal keeps the partial reply', async () => {
    const { agent } = await testAgent(() => stalling);
    const stop = new AbortController();
    const read = async () => {
      for await (const event of agent.stream('go', { signal: stop.signal })) if (event.delta === ' so') stop.abort();
    };
    await expect(read()).rejects.toMatchObject({ code: 'CANCELLED' });
    expect(spoken(agent).at(-1)).toEqual(['companion', 'So far so', 'CANCELLED']);
  });

  test('leaving the loop stops the model, and the next turn runs', async () => {
    const { agent, server } = await testAgent();
    server.enqueue(stalling);
    for await (const _ of agent.stream('go')) break;
    await server.requests[0].closed;
    expect((await agent.chat('next')).response).toBe(DEFAULT_SPEECH);
  });

  test('a signal that has already fired keeps the message and calls no model', async () => {
    const { agent, server } = await testAgent();
    await expect(agent.chat('never mind', { signal: AbortSignal.abort() })).rejects.toMatchObject({
      code: 'CANCELLED',
    });
    expect([spoken(agent), server.requests]).toEqual([[['user', 'never mind', 'CANCELLED']], []]);
  });

  test('a message that waits behind another conversation is already stored, and can be stopped', async () => {
    const { core, pair, say } = await testCore(() => stalling);
    const [busy, waiting] = [core.conversations.create(pair), core.conversations.create(pair)];
    const turns = [say('slow', busy.id), say('queued', waiting.id)].map((turn) => turn.catch(({ code }) => code));
    const stored = () => core.transcript.page(waiting.id, { limit: 9 }).messages;
    expect(stored()).toMatchObject([{ text: 'queued', error: null }]);
    await core.turns.stop(waiting.id);
    expect(await turns[1]).toBe('CANCELLED');
    expect(stored()).toMatchObject([{ text: 'queued', error: { code: 'CANCELLED' } }]);
    expect(core.conversations.queue.isAnswering(busy.id)).toBe(true);
  });

  test('closing in mid-reply keeps what was said', async () => {
    const { agent, create } = await testAgent(() => stalling);
    const read = async () => {
      for await (const event of agent.stream('go')) if (event.delta === ' so') await agent.close();
    };
    await expect(read()).rejects.toMatchObject({ code: 'CANCELLED' });
    await expect(agent.chat('more')).rejects.toMatchObject({ code: 'CLOSED' });
    expect(spoken(await create()).at(-1)).toEqual(['companion', 'So far so', 'CANCELLED']);
  });
});
