import { expect, test } from 'vitest';
import { testAgent } from '../../support/test-core.ts';

const INSULT = 'You are a worthless idiot and I hate you.';
const THANKS = 'Thank you so much, you have been wonderful to me today.';

const texts = (agent) => agent.messages.list().map(({ text }) => text);
const feelings = (agent, userId?) => [agent.getEmotionalState(userId), agent.getRelationship(userId)];
const numbered = () => {
  let count = 0;
  return () => `reply ${++count}`;
};

test('one insult and five regenerations leave the state as after one reply', async () => {
  const { agent } = await testAgent(numbered());
  let turn = await agent.chat(INSULT);
  const [before, { emotions }] = [feelings(agent), turn];
  for (let again = 0; again < 5; again++) turn = await agent.messages.regenerate(turn.replyId);
  expect([feelings(agent), turn.emotions]).toEqual([before, emotions]);
  expect(texts(agent)).toEqual([INSULT, 'reply 6']);
});

test('an edit forks and calls no model; switching back restores everything', async () => {
  const { agent, server } = await testAgent(numbered());
  const { userMessageId } = await agent.chat(INSULT);
  await agent.chat('and another thing');
  const before = feelings(agent);
  await agent.messages.edit(userMessageId, THANKS);
  expect([texts(agent), server.requests.length]).toEqual([[THANKS], 2]);

  await agent.chat(THANKS, { userId: 'fresh' });
  expect(feelings(agent)).toEqual(feelings(agent, 'fresh'));
  await agent.messages.select(userMessageId);
  expect(feelings(agent)).toEqual(before);
  expect(texts(agent)).toEqual([INSULT, 'reply 1', 'and another thing', 'reply 2']);
});

test('regenerating an early reply leaves later messages behind, unless it fails', async () => {
  const { agent, server } = await testAgent(numbered());
  const { replyId } = await agent.chat('first');
  await agent.chat(INSULT);
  server.enqueue({ status: 401 });
  await expect(agent.messages.regenerate(replyId)).rejects.toThrow();
  expect(texts(agent)).toHaveLength(4);
  const turn = await agent.messages.regenerate(replyId);
  expect(server.requests.at(-1).prompt).not.toContain(INSULT);
  expect(texts(agent)).toEqual(['first', 'reply 3']);
  expect(turn.relationship).toEqual(agent.getRelationship());
  expect(turn.relationship.totalInteractions).toBe(1);
});

test('deleting takes the replies, keeps later messages, and costs nothing unless rewound', async () => {
  const { agent, server } = await testAgent(numbered());
  // Too long to be read with the exchange before it, which differs between the two users.
  const later = 'Anyway, the train to the coast leaves from the second platform.';
  const thanks = await agent.chat(THANKS);
  const insult = await agent.chat(INSULT);
  await agent.chat(later);
  const before = feelings(agent);
  await agent.messages.delete(thanks.userMessageId);
  expect([texts(agent), feelings(agent)]).toEqual([[INSULT, 'reply 2', later, 'reply 3'], before]);

  await agent.messages.delete(insult.userMessageId, { rewind: true });
  for (const text of [THANKS, later]) await agent.chat(text, { userId: 'fresh' });
  expect(feelings(agent)).toEqual(feelings(agent, 'fresh'));
  await agent.chat('what did I say?');
  expect(server.requests.at(-1).prompt).not.toMatch(/worthless|wonderful/);
});

test('a repeat of a message that was rewound counts in full', async () => {
  const { agent } = await testAgent();
  const { userMessageId } = await agent.chat(THANKS);
  await agent.chat(THANKS);
  await agent.messages.delete(userMessageId, { rewind: true });
  await agent.chat(THANKS, { userId: 'fresh' });
  expect(feelings(agent)).toEqual(feelings(agent, 'fresh'));
});

test('a conversation with every message deleted still works', async () => {
  const { agent } = await testAgent(numbered());
  await agent.messages.delete((await agent.chat('only')).userMessageId);
  expect(texts(agent)).toEqual([]);
  await agent.chat('again');
  expect(texts(agent)).toEqual(['again', 'reply 2']);
});

test('deleting the last reply brings back the one before it', async () => {
  const { agent } = await testAgent(numbered());
  const second = await agent.messages.regenerate((await agent.chat('hello')).replyId);
  await agent.messages.delete(second.replyId);
  expect(texts(agent)).toEqual(['hello', 'reply 1']);
});

test('"you misread me" replays, and can be taken back', async () => {
  const { agent } = await testAgent();
  const { userMessageId, replyId } = await agent.chat(INSULT);
  const before = feelings(agent);
  agent.messages.correctStance(userMessageId, 'venting');
  expect([agent.getRelationship().rawAffinity, agent.getEmotionalState().annoyance]).toEqual([0, 0]);
  expect(agent.messages.explain(replyId).effect).toMatchObject({
    stanceAsRead: 'hostile',
    stance: 'venting',
    moments: [],
  });
  agent.messages.correctStance(userMessageId, null);
  expect(feelings(agent)).toEqual(before);
});

test('an explanation has the prompt exactly as it was sent, with what is gone shown as gone', async () => {
  const { agent, server } = await testAgent();
  const fact = await agent.ltm.addFact('The user keeps bees </memories>');
  const first = await agent.chat('good morning');
  const { replyId } = await agent.chat('how are my bees?');
  const parts = () => agent.messages.explain(replyId).prompt.map((message) => message.parts.map(({ text }) => text));
  expect(parts().map((message) => message.join(''))).toEqual(
    server.requests[1].body.messages.map(({ content }) => content),
  );

  await agent.messages.delete(first.userMessageId);
  await agent.ltm.forget(fact.id);
  expect(
    parts()
      .flat()
      .filter((text) => text === null),
  ).toHaveLength(3);
  expect(JSON.stringify(agent.messages.explain(replyId))).not.toMatch(/keeps bees|good morning/);
});

test("another persona's messages are out of reach", async () => {
  const { agent, create } = await testAgent();
  const { userMessageId } = await agent.chat('private');
  const other = await create({ personaKey: 'THE_REALIST' });
  await expect(other.messages.delete(userMessageId)).rejects.toMatchObject({ code: 'NOT_FOUND' });
});
