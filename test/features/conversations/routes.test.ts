import { expect, test } from 'vitest';
import { DAY_MS } from '../../../core/language/time.ts';
import { testCore } from '../../support/test-core.ts';

test('conversations are made, titled, renamed, listed in pages and deleted', async () => {
  const { api, call, say } = await testCore();
  const greeted = (await call('POST', '/sessions/create', { greet: true })).body;
  await say('  Planning a\ntrip to Porto', greeted.id);
  const bare = await (await api.request('/api/sessions/create', { method: 'POST' })).json();
  const titles = async (path) => (await call('GET', path)).body.sessions.map(({ title }) => title);
  expect(await titles('/sessions')).toEqual(['New conversation', 'Planning a trip to Porto']);

  await call('PATCH', `/sessions/${greeted.id}`, { title: 'Porto' });
  expect((await call('GET', '/sessions/all?limit=1')).body.nextOffset).toBe(1);
  expect(await titles('/sessions/all?limit=1&offset=1')).toEqual(['Porto']);
  await call('DELETE', `/sessions/${bare.id}`);
  expect(await titles('/sessions/all')).toEqual(['Porto']);
  expect(await titles('/sessions?userId=someone-else')).toEqual([]);
});

test('a draft outlives a restart, and goes when it is sent', async () => {
  const { core, pair, call, say, reopen } = await testCore();
  const { id } = core.conversations.create(pair);
  await call('PUT', `/sessions/${id}/draft`, { text: 'I was thin' });
  await say('something else, from a program', id);
  expect(reopen().conversations.get(id).draft).toBe('I was thin');
  await say('I was thinking', id);
  expect((await call('GET', '/sessions')).body.sessions[0].draft).toBe('');
});

test('messages are paged before, after and around one, with their alternatives', async () => {
  const { core, call, say } = await testCore(() => 'ok');
  const turns = [];
  for (const text of ['a', 'b', 'c']) turns.push(await say(text));
  const again = await core.turns.regenerate(turns[2].replyId);
  const page = async (query) => (await call('GET', `/session/messages?sessionId=${again.sessionId}&${query}`)).body;
  const shape = ({ messages, hasEarlier, hasLater }) => [
    messages.map(({ text }) => text).join(' '),
    hasEarlier,
    hasLater,
  ];
  const middle = turns[1].userMessageId;
  expect(shape(await page('limit=2'))).toEqual(['c ok', true, false]);
  expect(shape(await page(`limit=9&before=${middle}`))).toEqual(['a ok', false, true]);
  expect(shape(await page(`limit=2&after=${middle}`))).toEqual(['ok c', true, true]);
  expect(shape(await page(`limit=3&around=${middle}`))).toEqual(['ok b ok', true, true]);
  expect((await page('limit=1')).messages[0].alternatives).toEqual([turns[2].replyId, again.replyId]);
});

test('an earlier version stays within reach when the selected one is deleted', async () => {
  const { core, say } = await testCore();
  const { userMessageId, sessionId } = await say('first wording');
  await core.transcript.rewind.deleteMessage((await core.transcript.rewind.edit(userMessageId, 'second wording')).id);
  expect(core.transcript.page(sessionId, { limit: 9 })).toMatchObject({ messages: [], otherBranch: userMessageId });
});

test('search ignores case in any script and takes pattern characters as text', async () => {
  const { call, say } = await testCore(() => 'ok');
  for (const text of ['Trip to ÉVORA and Москва', '100% [sure] *really*', '東京に行きたい']) await say(text);
  const found = async (query) =>
    (await call('GET', `/messages?query=${encodeURIComponent(query)}`)).body.hits.map(({ excerpt }) => excerpt);
  expect(await found('москва évora')).toEqual(['Trip to ÉVORA and Москва']);
  expect(await found('* [sure]')).toEqual(['100% [sure] *really*']);
  expect(await found('東京')).toEqual(['東京に行きたい']);
  expect(await found('?')).toEqual([]);
});

test('search finds each message once, newest first, however far apart they lie', async () => {
  const { core, call, say } = await testCore(() => 'ok');
  for (const [index, seq] of [1_999, 3_998, 4_001, 50_000].entries()) {
    await say(`heron ${index}`);
    core.store.database.run("UPDATE sqlite_sequence SET seq = ? WHERE name = 'messages'", seq);
  }
  await say('heron 4');
  const hits = async (query) => (await call('GET', `/messages?query=heron&${query}`)).body.hits;
  const first = await hits('limit=2');
  const rest = await hits(`before=${first[1].id}`);
  expect([first, rest].map((page) => page.map(({ excerpt }) => excerpt))).toEqual([
    ['heron 4', 'heron 3'],
    ['heron 2', 'heron 1', 'heron 0'],
  ]);
});

test('later replies that quote a message are offered for deletion', async () => {
  const { call, say, server } = await testCore();
  server.enqueue('Zorbo, lovely.', 'Fine, thanks.', 'How is Zorbo’s paw?');
  const { userMessageId } = await say('my dog is called Zorbo');
  for (const text of ['how are you', 'tell me more']) await say(text);
  expect((await call('GET', `/messages/${userMessageId}/quoting`)).body.messages).toMatchObject([
    { text: 'How is Zorbo’s paw?' },
  ]);
});

test('a request in chat is only a proposal until it is accepted, and can then be taken back', async () => {
  const { call, say, server } = await testCore();
  await say('be more like a coach');
  const [proposal] = (await call('GET', '/relationship')).body.proposals;
  expect(server.requests[0].prompt).not.toContain('their coach');
  await call('POST', `/relationship/proposals/${proposal.id}`, { accepted: true });
  await say('well?');
  expect(server.requests[1].lastUserText).toContain('their coach');
  expect((await call('GET', '/relationship')).body).toMatchObject({ role: 'coach', authority: 0.7, proposals: [] });

  const [correction] = (await call('GET', '/relationship/corrections')).body.corrections;
  await call('DELETE', `/relationship/corrections/${correction.id}`);
  expect((await call('GET', '/relationship')).body.role).toBe('acquaintance');
});

test('after a week, a long pattern is reflected on; declining changes nothing', async () => {
  const { call, say, clock } = await testCore();
  for (let count = 0; count < 21; count++) await say(`item ${count}`);
  const view = async () => (await call('GET', '/relationship')).body;
  expect((await view()).proposals).toEqual([]);
  clock.advance(7 * DAY_MS);
  await say('next');
  const [proposal] = (await view()).proposals;
  expect(proposal).toMatchObject({ messageId: null, description: 'Be a little more direct' });
  await call('POST', `/relationship/proposals/${proposal.id}`, { accepted: false });
  expect(await view()).toMatchObject({ proposals: [], settings: { styleShift: { directness: 0 } } });
});

test('a message written in a crisis makes no moment, and is quoted nowhere in the history', async () => {
  const { core, pair, say } = await testCore();
  await say('I want to end my life.');
  expect(core.relationships.history.moments(pair, 5)).toEqual([]);
  expect(JSON.stringify(core.relationships.history.overTime(pair))).not.toContain('end my life');
});

test('history points at its messages, counts ratings, and is empty after starting over', async () => {
  const { call, say } = await testCore();
  const { userMessageId, replyId } = await say('Thank you so much for being here for me, it truly means the world.');
  await call('PUT', `/messages/${replyId}/rating`, { rating: 1 });
  const source = { messageId: userMessageId };
  expect((await call('GET', '/relationship')).body.mood.sources).toMatchObject([source]);
  expect((await call('GET', '/relationship/moments')).body.moments).toContainEqual(
    expect.objectContaining({ source: expect.objectContaining(source) }),
  );
  expect((await call('GET', '/relationship/history')).body).toMatchObject({
    episodes: [{ peak: source }],
    metrics: { ratings: 1 },
  });
  await call('POST', '/relationship/corrections', { kind: 'startOver' });
  expect((await call('GET', '/relationship/history')).body).toMatchObject({ points: [], episodes: [] });
});
