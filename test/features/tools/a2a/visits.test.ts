import { ListTasksRequest, type Task } from '@a2a-js/sdk';
import { expect, test, vi } from 'vitest';
import { MAX_KEPT_TASKS, MAX_RUNNING_TASKS, RecentTasks } from '../../../../core/hosts/http/a2a/reply-task.ts';
import { hostAgentNetwork } from '../../../../core/hosts/http/hosting/background-work.ts';
import { DAY_MS } from '../../../../core/language/time.ts';
import { DEFAULT_SPEECH, DEFAULT_THOUGHT } from '../../../support/scripted-openai.ts';
import { artifactText, CHILL, filesHolding, messageOf, officialClient, publishingCore, stateOf } from './network.ts';

const AT_ONCE = { returnImmediately: true };
const SOON = { timeout: 60_000 };
const payloadsOf = async (stream) => (await Array.fromAsync(stream)).map(({ payload }) => payload);
const chunksIn = (payloads) =>
  payloads
    .filter(({ $case }) => $case === 'artifactUpdate')
    .map(({ value }) => [value.artifact.parts[0].content.value, value.append, value.lastChunk]);

test('the official client sends, streams, gets and lists, and never receives the thought', async () => {
  const { core, server, invite, reopen } = await publishingCore();
  const { client, send } = await invite();
  const first = await send('The harbour light is green tonight');
  expect([stateOf(first), artifactText(first)]).toEqual(['COMPLETED', DEFAULT_SPEECH]);
  expect(JSON.stringify(first)).not.toContain(DEFAULT_THOUGHT);
  expect(server.requests[0].prompt).toContain('Scout');
  expect(await client.getTask({ id: first.id })).toEqual(first);

  server.enqueue({ chunks: ['<thought>Private.</thought>', 'It was', ' green.'] });
  const streamed = await payloadsOf(client.sendMessageStream(messageOf('Go on', { contextId: first.contextId })));
  expect(server.requests[1].body.messages[1].content).toContain('harbour light');
  expect([streamed[0].$case, stateOf(streamed[0].value), stateOf(streamed.at(-1).value)]).toEqual([
    'task',
    'WORKING',
    'COMPLETED',
  ]);
  expect(chunksIn(streamed)).toEqual([
    ['It was', false, false],
    [' green.', true, false],
    ['', true, true],
  ]);

  server.enqueue({ chunks: ['I should keep this ', 'to myself.', '</think>', 'Hello again.'] });
  const untagged = await payloadsOf(client.sendMessageStream(messageOf('Something new')));
  expect(chunksIn(untagged)).toEqual([['Hello again.', false, true]]);
  expect(server.requests[2].body.messages).toHaveLength(2);

  const list = (fields) => client.listTasks(ListTasksRequest.fromJSON({ contextId: first.contextId, ...fields }));
  const page = await list({ pageSize: 1 });
  expect(page).toMatchObject({ totalSize: 2, tasks: [{ id: streamed[0].value.id, artifacts: [] }] });
  expect((await list({ pageToken: page.nextPageToken, includeArtifacts: true })).tasks).toEqual([first]);
  await expect(client.cancelTask({ id: first.id })).rejects.toHaveProperty('name', 'TaskNotCancelableError');
  await expect(send('More', { taskId: first.id })).rejects.toThrow('contextId');

  await core.close();
  const reopened = reopen();
  hostAgentNetwork(reopened);
  await reopened.tools.peers.publishing.view();
  await send('Back again', { contextId: first.contextId });
  expect(server.requests.at(-1).body.messages[1].content).toContain('harbour light');
});

test('a task outlives its stream, can be watched again, and stops when cancelled or revoked', async () => {
  const { server, invite, call } = await publishingCore();
  const { id, client, send } = await invite();
  const gate = Promise.withResolvers();
  server.enqueue({ text: 'Worth the wait.', waitFor: gate.promise });
  const hangUp = new AbortController();
  const opening = await client.sendMessageStream(messageOf('Take your time'), { signal: hangUp.signal }).next();
  hangUp.abort();
  const watching = client.resubscribeTask({ id: opening.value.payload.value.id });
  const { value: task } = (await watching.next()).value.payload;
  gate.resolve();
  expect(chunksIn(await payloadsOf(watching))).toEqual([['Worth the wait.', false, true]]);
  expect(stateOf(await client.getTask(task))).toBe('COMPLETED');

  server.enqueue({ text: '<thought>Hm.</thought>Half a', ending: 'stall' });
  const stalled = await send('And then?', {}, AT_ONCE);
  await vi.waitFor(async () => expect(artifactText(await client.getTask(stalled))).toBe('Half a'), SOON);
  expect(stateOf(await client.cancelTask(stalled))).toBe('CANCELED');
  await server.requests[1].closed;

  server.enqueue({ ending: 'stall' });
  const waiting = send('One more');
  await vi.waitFor(() => expect(server.requests).toHaveLength(3), SOON);
  await call('DELETE', `/aira/invitations/${id}/token`);
  expect(stateOf(await waiting)).toBe('CANCELED');
  await expect(client.getTask(task)).rejects.toThrow('revoked');
});

test('a visitor reaches no memory, task or conversation but its own, whatever it names', async () => {
  const { core, pair, say, server, invite, urls } = await publishingCore();
  const { sessionId } = await say('My locker code word is marzipan');
  await core.memory.facts.add(pair, 'The locker code word is marzipan');
  const [scout, rival] = [await invite(), await invite('Rival')];
  const told = await scout.send('My locker code word is periwinkle');
  const question = 'What is my locker code word?';
  const promptAfter = async (sent) => stateOf(await sent) === 'COMPLETED' && server.requests.at(-1).prompt;
  expect(await promptAfter(scout.send(question))).toContain('periwinkle');
  expect(server.requests.at(-1).prompt).not.toContain('marzipan');

  const scoutSession = core.conversations.find(core.profiles.look({ personaKey: CHILL, userId: scout.id })).id;
  const claims = { metadata: { userId: pair.userId }, referenceTaskIds: [told.id] };
  for (const contextId of [told.contextId, sessionId, scoutSession]) {
    const sent = rival.client.sendMessage({ ...messageOf(question, { contextId, ...claims }), tenant: scout.id });
    expect(await promptAfter(sent)).not.toMatch(/marzipan|periwinkle/);
  }
  expect(core.store.messages.latest(sessionId, 10)).toHaveLength(2);

  const tools = [{ name: 'search_memory', input: { query: 'locker code word' } }];
  server.enqueue(
    { text: '<thought>Look.</thought>', tools },
    { chunks: ['Nothing is ', 'there.', '</think>', 'No idea.'] },
  );
  const searched = await payloadsOf(rival.client.sendMessageStream(messageOf(question)));
  expect(chunksIn(searched)).toEqual([['No idea.', false, true]]);
  expect(server.requests.at(-1).body.messages.at(-1).role).toBe('tool');
  expect(server.requests.at(-1).prompt).not.toMatch(/marzipan|periwinkle/);

  const elsewhere = await officialClient(urls[1], scout.token);
  const reaches = [
    () => rival.client.getTask(told),
    () => rival.client.cancelTask(told),
    () => rival.client.resubscribeTask(told).next(),
    () => rival.send(question, { taskId: told.id }),
    () => elsewhere.getTask(told),
  ];
  for (const reach of reaches) await expect(reach()).rejects.toHaveProperty('name', 'TaskNotFoundError');
  const { tasks } = await rival.client.listTasks(ListTasksRequest.fromJSON({}));
  expect([tasks.length, tasks.some(({ id }) => id === told.id)]).toEqual([4, false]);
});

test('a visitor gets the help card even with no model, no check-ins and no profile, and can be erased', async () => {
  const { core, call, server, invite, clock, folder } = await publishingCore();
  const { id, send } = await invite();
  await call('PATCH', '/care', { region: 'GB' });
  await call('PATCH', '/check-ins', { enabled: true });
  await send('Remind me to feed the axolotl tomorrow');
  clock.advance(DAY_MS + 60_000);
  expect(await core.initiative.checkIns.look({ userId: id })).toBeNull();
  expect((await call('GET', '/users')).body.users.map((user) => user.id)).toEqual(['default_user']);
  expect((await call('PATCH', '/preferences', { userId: id })).status).toBe(404);

  server.enqueue({ status: 401, message: 'The key of account 4471 has expired' });
  const failed: Task = await send('I have been thinking about killing myself');
  expect([stateOf(failed), artifactText(failed, 'help')]).toEqual(['FAILED', expect.stringContaining('116 123')]);
  expect(failed.status.message.parts[0].content.value).toBe(
    'The companion could not answer (PROVIDER_AUTH). Tell its owner.',
  );

  expect(filesHolding(folder, 'axolotl')).not.toEqual([]);
  await call('DELETE', `/aira/invitations/${id}`);
  expect([filesHolding(folder, 'axolotl'), core.tools.peers.invitations.list()]).toEqual([[], []]);
});

test('a visitor has only so many tasks kept and running, and crowds out nobody else', () => {
  const tasks = new RecentTasks();
  const [busy, quiet] = ['busy', 'quiet'].map((userId) => ({ personaKey: CHILL, userId }));
  const add = (owner, id, isRunning) => tasks.add(owner, () => ({ id, isRunning }));
  add(quiet, 'only', false);
  add(busy, 'slow', true);
  for (let count = 0; count < 2 * MAX_KEPT_TASKS; count++) add(busy, `done ${count}`, false);
  for (let count = 1; count < MAX_RUNNING_TASKS; count++) add(busy, `running ${count}`, true);
  expect(() => add(busy, 'too many', true)).toThrow('Wait for one');
  expect(tasks.of(busy)).toHaveLength(MAX_KEPT_TASKS);
  expect([tasks.get(busy, 'slow').id, tasks.get(quiet, 'only').id]).toEqual(['slow', 'only']);
  expect(() => tasks.get(busy, 'done 0')).toThrow('no such task');
});
