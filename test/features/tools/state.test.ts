import { join } from 'node:path';
import { expect, test } from 'vitest';
import { filesHolding } from '../../support/memory.ts';
import { temporaryFolder, testAgent } from '../../support/test-core.ts';
import { calling, toolTurns } from '../../support/tool-turns.ts';

const stateSeen = (request) => JSON.parse(request.toolResults.at(-1).split('\n')[1]);

test('each scope is shared as far as its prefix says, and lasts across a restart', async () => {
  const { agent, create } = await testAgent();
  const [own, users, apps] = [{ score: 0 }, { 'user:unit': { of: ['°C'] } }, { 'app:motd': '' }];
  agent.state.update({ ...own, ...users, ...apps }, { sessionId: 'game' });
  await agent.close();
  const [again, realist] = [await create(), await create({ personaKey: 'THE_REALIST' })];
  expect(again.state.get({ sessionId: 'game' })).toEqual({ ...own, ...users, ...apps });
  expect(again.state.get({ sessionId: 'another' })).toEqual({ ...users, ...apps });
  expect([again.state.get({ userId: 'other' }), realist.state.get()]).toEqual([apps, apps]);
  expect(again.state.update({ score: null, 'app:motd': null })).toEqual(users);
});

test('a bad change is refused by name, and none of it is made', async () => {
  const { agent } = await testAgent();
  const circle = {};
  circle.self = circle;
  const tooMany = Object.fromEntries(Array.from({ length: 1_001 }, (_, index) => [`key${index}`, 1]));
  const cases = [
    [{ 'temp:x': 1 }, /temp:x would last for one turn/],
    [{ 'user:': 1 }, /must not be empty/],
    [{ ['k'.repeat(201)]: 1 }, /at most 200/],
    [{ big: 'x'.repeat(70_000) }, /big is over 64 KB/],
    [tooMany, /at most 1,000 keys/],
    ...[circle, 1n, Number.NaN, new Map(), () => 1].map((odd) => [{ odd }, /odd must be JSON/]),
  ];
  for (const [changes, message] of cases) expect(() => agent.state.update({ fine: 1, ...changes })).toThrow(message);
  await expect(agent.chat('hi', { state: [] })).rejects.toThrow(/state must be an object/);
  expect([agent.state.get(), agent.messages.list()]).toEqual([{}, []]);
});

test('temp: state reaches the tools of one turn, and no file', async () => {
  const { play, requests, folder } = await toolTurns();
  const saving = calling('set_state', { key: 'temp:b', value: 'Quuxling' });
  await play('go', [saving, calling('get_state')], { request: { state: { 'temp:a': 'Zorblaxian', round: 1 } } });
  expect(stateSeen(requests().at(-1))).toEqual({ 'temp:a': 'Zorblaxian', 'temp:b': 'Quuxling', round: 1 });
  await play('again', [calling('get_state')]);
  expect(stateSeen(requests().at(-1))).toEqual({ round: 1 });
  expect([...filesHolding(folder, 'Zorblaxian'), ...filesHolding(folder, 'Quuxling')]).toEqual([]);
});

test('what a tool saved follows its reply through regenerating, switching and deleting', async () => {
  const { core, pair, play, rounds } = await toolTurns();
  core.tools.state.update(pair, undefined, { score: 1 });
  const adding = (by) => [
    calling('get_state'),
    (request) => calling('set_state', { key: 'score', value: stateSeen(request).score + by }),
  ];
  const first = await play('I scored', adding(1));
  rounds.push(...adding(10));
  await core.turns.regenerate(first.replyId);
  expect(core.tools.state.get(pair)).toEqual({ score: 11 });
  await core.transcript.rewind.select(first.replyId);
  expect(core.tools.state.get(pair)).toEqual({ score: 2 });
  await core.transcript.rewind.deleteMessage(first.userMessageId);
  expect(core.tools.state.get(pair)).toEqual({ score: 1 });
});

test('over the API, a stream asks before a tool writes app: state, and JSON refuses', async () => {
  const { api, call, rounds } = await toolTurns();
  const saving = calling('set_state', { key: 'app:theme', value: 'autumn' });
  rounds.push(saving);
  const { body: turn } = await call('POST', '/chat', { message: 'set it', state: { 'user:a': 1 } });
  expect(turn.trace.tools[0].status).toBe('refused');

  rounds.push(saving);
  const headers = { 'content-type': 'application/json', accept: 'text/event-stream' };
  const stream = await api.request('/api/chat', { method: 'POST', headers, body: '{"message":"set it"}' });
  const waiting = async () => (await call('GET', `/tools/approvals?sessionId=${turn.sessionId}`)).body.approvals;
  await expect.poll(waiting, { timeout: 20_000 }).toHaveLength(1);
  const [{ id }] = await waiting();
  expect((await call('POST', `/tools/approvals/${id}`, { answer: 'once' })).status).toBe(200);
  expect(await stream.text()).toMatch(/"type":"approval".*"type":"tool".*"type":"done"/s);
  expect((await call('POST', `/tools/approvals/${id}`, { answer: 'once' })).status).toBe(404);

  const patched = await call('PATCH', '/state', { sessionId: turn.sessionId, state: { b: [2] } });
  expect(patched.body.state).toEqual({ 'user:a': 1, 'app:theme': 'autumn', b: [2] });
  expect((await call('GET', '/state?userId=other')).body.state).toEqual({ 'app:theme': 'autumn' });
  expect((await call('GET', `/state?userId=other&sessionId=${turn.sessionId}`)).status).toBe(404);
});

test('a turn that fails saves nothing, and deleting other talk of a key leaves its value', async () => {
  const { core, pair, play } = await toolTurns();
  const failing = play('go', [calling('set_state', { key: 'score', value: 2 }), { status: 401 }]);
  await expect(failing).rejects.toMatchObject({ code: 'PROVIDER_AUTH' });
  expect(core.tools.state.get(pair)).toEqual({});

  await play('pack up', [calling('set_state', { key: 'inventory', value: '120 arrows' })]);
  const later = await play('What is in my inventory? Still 120?', []);
  await core.transcript.rewind.deleteMessage(later.userMessageId);
  expect(core.tools.state.get(pair)).toEqual({ inventory: '120 arrows' });
});

test('an older archive does not bring back what a deleted reply had saved', async () => {
  const { core, pair, play } = await toolTurns();
  const turn = await play('note it', [calling('set_state', { key: 'user:pet', value: 'Bandit' })]);
  const path = join(temporaryFolder(), 'older.zip');
  await core.transfer.exports.archive(path);
  await core.transcript.rewind.deleteMessage(turn.userMessageId);
  await core.transfer.imports.run({ path, pair });
  expect(core.tools.state.get(pair)).toEqual({});
});
