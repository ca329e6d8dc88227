import { hash } from 'node:crypto';
import { readdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test, vi } from 'vitest';
import { eventsOf, streamed } from '../support/events-of.ts';
import { DEFAULT_SPEECH } from '../support/scripted-openai.ts';
import { testCore } from '../support/test-core.ts';

test('a turn comes as JSON or as events, by Accept', async () => {
  const { api, call } = await testCore();
  expect((await call('POST', '/chat', { message: 'hello' })).body).toMatchObject({
    response: DEFAULT_SPEECH,
    modelUsed: 'S1',
  });
  const events = await eventsOf(await api.request('/api/chat', streamed({ message: 'again' })));
  expect([...new Set(events.map(({ type }) => type))]).toEqual(['thought', 'text', 'done']);
  expect(events.at(-1).turn.relationship.totalInteractions).toBe(2);
});

test('a refused message is a status; a failure after it is stored is an event', async () => {
  const { api, server } = await testCore();
  expect((await api.request('/api/chat', streamed({ message: 'x'.repeat(32_001) }))).status).toBe(413);
  server.enqueue({ status: 401 });
  const events = await eventsOf(await api.request('/api/chat', streamed({ message: 'hello' })));
  expect(events).toMatchObject([{ type: 'error', error: { code: 'PROVIDER_AUTH' } }]);
});

test.each([
  ['POST', '/chat', {}, 400, 'message is required'],
  ['POST', '/chat', { message: 'hi', personaKey: 'NOBODY' }, 404, 'NOBODY'],
  ['POST', '/chat', { message: 'hi', sessionId: 'nope' }, 404, 'conversation'],
  ['GET', '/session/messages', undefined, 400, 'sessionId is required'],
  ['GET', '/sessions/all?limit=0', undefined, 400, 'limit must be at least 1'],
  ['POST', '/relationship/corrections', { kind: 'trust', trust: 2 }, 400, 'trust must be at most 1'],
  ['DELETE', '/relationship/corrections/7', undefined, 404, 'correction'],
  ['GET', '/nothing', undefined, 404, 'no route GET /api/nothing'],
])('%s %s is refused by name', async (method, path, body, status, words) => {
  const { call } = await testCore();
  expect(await call(method, path, body)).toMatchObject({
    status,
    body: { error: { message: expect.stringContaining(words) } },
  });
});

test.each([
  [{ 'content-type': 'application/json' }, '{"message": ', 'JSON'],
  [{ 'content-type': 'application/x-www-form-urlencoded' }, '{"message": "hi"}', 'Content-Type'],
])('an unreadable body says why', async (headers, body, words) => {
  const { api } = await testCore();
  const response = await api.request('/api/chat', { method: 'POST', headers, body });
  expect([response.status, (await response.json()).error.message]).toEqual([400, expect.stringContaining(words)]);
});

test('hanging up lets the reply go on; stopping is a route, and keeps what was said', async () => {
  const { api, call } = await testCore(() => ({ text: 'So far so', ending: 'stall' }));
  const { id } = (await call('POST', '/sessions/create', {})).body;
  const reader = (await api.request('/api/chat', streamed({ message: 'go', sessionId: id }))).body.getReader();
  await reader.read();
  await reader.cancel();
  const page = async () => (await call('GET', `/session/messages?sessionId=${id}`)).body;
  expect((await page()).answering).toBe(true);
  expect((await call('POST', '/chat/stop', { sessionId: id })).body).toEqual({ stopped: true });
  expect(await page()).toMatchObject({
    answering: false,
    messages: [{ text: 'go' }, { error: { code: 'CANCELLED' } }],
  });
});

test('a temporary chat and a trial chat change no byte of the folder', async () => {
  const { core, pair, call, server, folder } = await testCore();
  await core.memory.facts.add(pair, 'The user keeps bees');
  const bytes = () =>
    readdirSync(folder)
      .filter((name) => !name.endsWith('-shm'))
      .map((name) => hash('sha256', readFileSync(join(folder, name))));
  const before = bytes();
  const history = [
    { role: 'user', text: 'You are a worthless idiot.' },
    { role: 'companion', text: 'ouch' },
  ];
  const { body } = await call('POST', '/chat/temporary', { message: 'how are my bees?', history });
  expect(body.relationship.rawAffinity).toBeLessThan(0);
  expect(server.requests[0].prompt).toMatch(/keeps bees.*worthless.*ouch/s);

  const backstory = [{ memoryText: 'I once kept bees on a barge.' }];
  const draft = { ...core.personas.get('THE_REALIST').persona, speakingStyle: 'Only in riddles', backstory };
  await call('POST', '/chat/temporary', { message: 'have you ever kept bees?', draft });
  expect(server.requests[1].prompt).toMatch(/Only in riddles.*on a barge/s);
  expect(server.requests[1].prompt).not.toContain('The user keeps bees');
  expect(bytes()).toEqual(before);
});

test('the event stream says what changed', async () => {
  const { api, say } = await testCore();
  let pushed = '';
  const reader = (await api.request('/api/events')).body.pipeThrough(new TextDecoderStream()).getReader();
  await say('hello');
  await vi.waitFor(async () => {
    pushed += (await reader.read()).value;
    expect(pushed).toMatch(/"ready".*"conversations".*"relationship"/s);
  });
  await reader.cancel();
});

test('the schema lists the routes', async () => {
  const { call } = await testCore();
  const { paths } = (await call('GET', '/openapi.json')).body;
  expect(Object.keys(paths)).toEqual(
    expect.arrayContaining(['/api/chat', '/api/sessions/all', '/api/identities/switch']),
  );
});
