import { expect, test } from 'vitest';
import { eventsOf } from '../../support/events-of.ts';
import { isExtraction, isSummary, messagesIn } from '../../support/memory.ts';
import { servedApi } from '../../support/served-api.ts';

const USERS = Array.from({ length: 50 }, (_, index) => `user-${index}`);
/** Two of these fill the model's window, so that a summary is written, and cost the small models one token each. */
const HUM = 'm'.repeat(1_500);

/** Every message, reply, fact and summary carries its user's mark, so a prompt with two marks is a leak. */
const markOf = (userId) => `zq${userId.slice('user-'.length)}x`;
const marksIn = (text) => [...new Set(text.match(/zq\d+x/g))];

function markingModel(request) {
  const marks = marksIn(request.prompt).join(' ');
  if (isSummary(request)) return `They talked about ${marks}.`;
  if (isExtraction(request)) {
    const message = messagesIn(request).findIndex((text) => text.includes('parrot')) + 1;
    return { json: { facts: message ? [{ message, text: `The user has a parrot called ${marks}` }] : [] } };
  }
  if (request.wantsJson) return undefined;
  const number = request.lastUserText.match(/Note \d/g).at(-1);
  return { text: `<thought>About ${marks}</thought>Answer to ${number} of ${marks}`, chunkDelayMs: 2 };
}

test('50 users chat at once: no turn is lost, and no prompt holds anything of another user', async () => {
  const { core, model, ask, call } = await servedApi(markingModel, { contextTokens: 2_048 });
  core.memory.start();
  const notesOf = (mark) => [
    `Note 1. I have a parrot called ${mark}, who has lived with me for nine years`,
    `Note 2. ${mark} hummed through the rain: ${HUM}`,
    `Note 3. ${mark} hummed at the postman: ${HUM}`,
    `Note 4. What is my parrot called? It rhymes with ${mark}`,
  ];
  async function say(userId, message, isStreamed) {
    if (!isStreamed) return (await call('POST', '/chat', { userId, message })).body;
    const events = await eventsOf(await ask('POST', '/chat', { userId, message }, { accept: 'text/event-stream' }));
    const { turn } = events.at(-1);
    expect(events.flatMap(({ type, delta }) => (type === 'text' ? [delta] : [])).join('')).toBe(turn.response);
    return turn;
  }

  await Promise.all(
    USERS.map(async (userId, place) => {
      const mark = markOf(userId);
      const expected = [];
      for (const [index, note] of notesOf(mark).entries()) {
        const turn = await say(userId, note, (place + index) % 2 === 0);
        expect(turn.response).toBe(`Answer to Note ${index + 1} of ${mark}`);
        expected.push({ id: turn.userMessageId, text: note }, { id: turn.replyId, text: turn.response, error: null });
        if (index === 2) expect((await call('POST', '/memory/consolidate', { userId })).body.failed).toBe(0);
      }
      const { sessions } = (await call('GET', `/sessions?userId=${userId}`)).body;
      expect(sessions).toMatchObject([{ userId }]);
      expect((await call('GET', `/session/messages?sessionId=${sessions[0].id}`)).body.messages).toMatchObject(
        expected,
      );
      const { memories } = (await call('GET', `/memories?userId=${userId}&query=parrot`)).body;
      expect(marksIn(JSON.stringify(memories))).toEqual([mark]);
      expect(memories.map(({ text }) => text)).toContain(`The user has a parrot called ${mark}`);
    }),
  );

  expect(model.requests.map(({ body }) => marksIn(JSON.stringify(body))).filter((marks) => marks.length !== 1)).toEqual(
    [],
  );
  const usersIn = (requests) => new Set(requests.flatMap(({ prompt }) => marksIn(prompt))).size;
  expect([usersIn(model.requests.filter(isExtraction)), usersIn(model.requests.filter(isSummary))]).toEqual([50, 50]);
}, 300_000);

test("naming another user's conversation as one's own neither reads nor changes it", async () => {
  const { call, operations } = await servedApi();
  const { sessionId } = (await call('POST', '/chat', { userId: 'ana', message: 'My secret is a parrot' })).body;
  await call('POST', '/sessions/create', { userId: 'ben' });
  const before = await call('GET', `/session/messages?sessionId=${sessionId}&userId=ana`);
  expect(before.body.messages).toHaveLength(2);

  const routes = operations.filter(({ path, parameters, requestBody }) => {
    const inBody = Object.keys(requestBody?.content['application/json']?.schema.properties ?? {});
    const takes = (field) => [...inBody, ...parameters.map(({ name }) => name)].includes(field);
    return path.startsWith('/api/sessions/{id}') || (takes('sessionId') && takes('userId'));
  });
  expect(routes.length).toBeGreaterThan(7);
  for (const { method, path, requestBody } of routes) {
    const address = path.slice('/api'.length).replace('{id}', sessionId);
    const named = { sessionId, userId: 'ben' };
    const { status } = requestBody
      ? await call(method, address, { ...named, message: 'hi', title: 'Mine', text: 'hi', state: { mine: true } })
      : await call(method, `${address}?${new URLSearchParams(named)}`);
    expect.soft(status, `${method} ${path}`).toBe(404);
  }
  expect(await call('GET', `/session/messages?sessionId=${sessionId}`)).toEqual(before);
});
