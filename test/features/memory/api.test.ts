import { expect, test } from 'vitest';
import { testMemory } from '../../support/memory.ts';

const texts = ({ body }) => body.memories.map(({ text }) => text);

test('facts are added, paged, filtered, searched, edited and forgotten', async () => {
  const { call } = await testMemory();
  const add = async (text, category?) => (await call('POST', '/memories', { text, category })).body;
  const tea = await add('The user likes tea', 'preferences');
  const cello = await add('The user plays the cello');
  expect((await add('The user likes tea')).id).toBe(tea.id);
  expect((await call('GET', '/memories?limit=1')).body.nextOffset).toBe(1);
  expect(texts(await call('GET', '/memories?category=misc'))).toEqual([cello.text]);
  expect((await call('GET', '/memories?query=music&kind=fact')).body.memories[0]).toMatchObject({
    id: cello.id,
    pinned: false,
    score: expect.any(Number),
  });

  await call('PATCH', `/memories/${tea.id}`, { text: 'The user likes oolong', pinned: true });
  expect((await call('GET', `/memories/${tea.id}`)).body).toMatchObject({
    pinned: true,
    category: 'preferences',
    versions: [{ text: 'The user likes oolong' }, { text: 'The user likes tea' }],
  });
  await call('POST', '/memories/forget', { ids: [tea.id, cello.id] });
  expect(texts(await call('GET', '/memories'))).toEqual([]);
});

test("a shared fact reaches that user's other companions, and no other user", async () => {
  const { call, core, pair, promptFor } = await testMemory();
  const { body: fact } = await call('POST', '/memories', { text: 'The user is allergic to peanuts' });
  expect(texts(await call('GET', '/memories?personaKey=THE_REALIST'))).toEqual([]);
  await call('PATCH', `/memories/${fact.id}`, { shared: true });
  expect(texts(await call('GET', '/memories?personaKey=THE_REALIST'))).toEqual([fact.text]);
  expect(texts(await call('GET', '/memories?userId=other'))).toEqual([]);
  expect(await promptFor('what is my allergy?', core.profiles.meet({ ...pair, personaKey: 'THE_REALIST' }))).toContain(
    'peanuts',
  );
});

test('what was just remembered is announced with its message, and can be undone', async () => {
  const [lisbon, porto] = ['I live in Lisbon these days', 'I moved to Porto, you know'];
  const { call, core, say, teach } = await testMemory({
    [lisbon]: 'The user lives in Lisbon',
    [porto]: { text: 'The user lives in Porto', action: 'update', known: 1 },
  });
  await teach(lisbon);
  const { sessionId, userMessageId } = await say(porto);
  const events = [];
  core.events.subscribe((event) => events.push(event));
  expect((await call('POST', '/memory/consolidate', {})).body.pending).toBe(0);
  expect(events).toContainEqual(expect.objectContaining({ topic: 'memories', sessionId }));

  const { facts } = (await call('GET', `/sessions/${sessionId}/memories`)).body;
  expect(facts).toMatchObject([{ text: 'The user lives in Porto', messageId: userMessageId, updated: true }]);
  expect((await call('POST', `/memories/${facts[0].id}/undo`)).body.fact.text).toBe('The user lives in Lisbon');
  expect(core.memory.facts.learnedIn(sessionId)).toMatchObject([{ text: 'The user lives in Lisbon', updated: false }]);
  expect((await call('POST', `/memories/${facts[0].id}/undo`)).body.fact).toBeNull();
});

test('replacing the categories moves their facts to misc', async () => {
  const { call } = await testMemory();
  await call('POST', '/memories', { text: 'The user likes tea', category: 'preferences' });
  expect(
    (await call('PUT', '/memory/categories', { categories: { garden: 'what they grow' } })).body.categories,
  ).toMatchObject([
    { name: 'garden', count: 0 },
    { name: 'misc', count: 1 },
  ]);
  expect((await call('PUT', '/memory/categories', { categories: null })).body.categories).toHaveLength(13);
});

test('threads, episodes and the pause are served', async () => {
  const plan = 'Remember that I am saving up for a piano';
  const { call, teach } = await testMemory({
    [plan]: { text: 'The user is saving for a piano', category: 'plans_goals' },
  });
  await teach(plan);
  const [thread] = (await call('GET', '/narratives')).body.threads;
  await call('PATCH', `/narratives/${thread.id}`, { status: 'resolved' });
  expect((await call('GET', '/narratives?status=resolved')).body.threads).toMatchObject([
    { events: [{ episode: 'explicit' }] },
  ]);
  expect((await call('GET', '/memory/episodes?type=explicit')).body.episodes).toMatchObject([{ text: plan }]);
  await call('PATCH', '/memory/status', { paused: true });
  expect((await call('GET', '/memory/status')).body.paused).toBe(true);
});

test.each([
  ['POST', '/memories', { text: ' ' }, 400, /text/],
  ['POST', '/memories', { text: 'x', category: 'nonsense' }, 400, /category must be one of/],
  ['GET', '/memories?kind=message', undefined, 400, /query/],
  ['GET', '/memories/nothing', undefined, 404, /fact/],
  ['PATCH', '/narratives/nothing', { status: 'active' }, 404, /thread/],
])('%s %s names what is wrong', async (method, path, body, status, message) => {
  const { call } = await testMemory();
  expect(await call(method, path, body)).toMatchObject({
    status,
    body: { error: { message: expect.stringMatching(message) } },
  });
});
