import { describe, expect, test } from 'vitest';
import { STAGES } from '../../core/features/transcript/trace.ts';
import { EMOTIONS } from '../../core/index.ts';
import { DAY_MS } from '../../core/language/time.ts';
import { TIER_DIRECTIVES } from '../../core/turn/prompt/situation.ts';
import { DEFAULT_SPEECH, DEFAULT_THOUGHT } from '../support/scripted-openai.ts';
import { testAgent, testCore } from '../support/test-core.ts';

const HARD_QUESTION = 'Write a function that merges two sorted linked lists and prove its time complexity.';

test('a turn is one model call, and reports all ten stages', async () => {
  const { agent, server } = await testAgent();
  const turn = await agent.chat('Thank you so much, that really means the world to me!');
  expect(server.requests).toHaveLength(1);
  expect(turn).toMatchObject({ response: DEFAULT_SPEECH, thought: DEFAULT_THOUGHT, modelUsed: 'S1' });
  expect(Object.keys(turn.emotions)).toEqual([...EMOTIONS]);
  expect(Object.keys(turn.trace.timingsMs)).toEqual(STAGES.filter((stage) => stage !== 'tools'));
  expect(turn.trace).toMatchObject({ stance: 'warm', route: 'SIMPLE', loop: false, crisis: false });
  expect(turn.relationship).toMatchObject({ trustTier: 'Stranger', totalInteractions: 1, bondingCoefficient: 0.7 });
  expect(agent.getEmotionalState().gratitude).toBeCloseTo(turn.emotions.gratitude - 0.05);
});

test('each system has its own model and temperature', async () => {
  const { agent, server } = await testAgent({}, { modelS1: 'quick', modelS2: 'deep' });
  const turns = [await agent.chat('hey, how are you?'), await agent.chat(HARD_QUESTION)];
  expect(turns.map(({ modelUsed }) => modelUsed)).toEqual(['S1', 'S2']);
  expect(server.requests.map(({ body }) => [body.model, body.temperature])).toEqual([
    ['quick', 1.1],
    ['deep', 0.9],
  ]);
});

describe('routing settings', () => {
  test('a system can be forced', async () => {
    const { agent } = await testAgent({}, { routing: 'S2' });
    expect(await agent.chat('hi')).toMatchObject({ modelUsed: 'S2', trace: { routedBy: 'setting' } });
  });

  test('the System 1 model can be asked, and its failure means SIMPLE', async () => {
    const { agent, server } = await testAgent({}, { routing: 'model' });
    server.enqueue('COMPLEX');
    expect(await agent.chat('hi')).toMatchObject({ modelUsed: 'S2', trace: { routedBy: 'model' } });
    server.enqueue({ status: 400 });
    expect(await agent.chat(HARD_QUESTION)).toMatchObject({ modelUsed: 'S1', trace: { routedBy: 'fallback' } });
  });
});

test('the system prompt and the history stay the same from turn to turn', async () => {
  const { agent, server, clock } = await testAgent();
  await agent.chat('I got the job! I am so happy!');
  clock.advance(3 * DAY_MS);
  agent.correct({ kind: 'trust', trust: 0.6 });
  await agent.chat('You are useless and I hate you.');
  const [first, second] = server.requests;
  expect(second.system).toBe(first.system);
  expect(second.body.messages.slice(1, 3).map(({ content }) => content)).toEqual([
    'I got the job! I am so happy!',
    DEFAULT_SPEECH,
  ]);
  const tiersIn = ({ lastUserText }) =>
    Object.values(TIER_DIRECTIVES).filter((line) => line && lastUserText.includes(line));
  expect(tiersIn(first)).toEqual([]);
  expect(second.lastUserText).toContain('away for 3 days');
  expect(tiersIn(second)).toHaveLength(1);
});

test('a stuck conversation tells the model to change tactics', async () => {
  const { agent, server } = await testAgent();
  const loops = [];
  for (let turn = 0; turn < 6; turn++) loops.push((await agent.chat('Why is my order late?')).trace.loop);
  expect([loops[0], loops[5]]).toEqual([false, true]);
  expect(server.requests[5].lastUserText).toContain('Change tactics');
});

test.each([
  ['is told', { contextTokens: 2_048 }],
  ['is not told', {}],
])('60 turns fit a 2,048-token window that the app %s about', async (_, told) => {
  const reply =
    'That reminds me of a long story about the sea, the wind, and a small boat that would not sink. '.repeat(3);
  const { create, server, provider } = await testAgent({ contextTokens: 2_048, respond: () => reply });
  const agent = await create({ provider: { ...provider, ...told } });
  for (let turn = 1; turn <= 60; turn++) {
    expect(
      (await agent.chat(`Day ${turn} of the voyage: we saw ${turn} gulls and mended the sail again.`)).response,
    ).toBe(reply.trim());
  }
  const last = server.requests.findLast(({ lastUserText }) =>
    lastUserText.endsWith('60 gulls and mended the sail again.'),
  );
  expect(last.system).toContain('All lowercase');
  expect(last.body.messages.at(-3).content).toContain('Day 59');
  expect(agent.messages.list()).toHaveLength(120);
});

test('turns of one user run in order, also through two agents on one folder', async () => {
  const { agent, create } = await testAgent(({ lastUserText }) => ({ text: `re ${lastUserText.at(-1)}`, delayMs: 20 }));
  const other = await create();
  await Promise.all([agent.chat('a'), other.chat('b'), agent.chat('c')]);
  expect(other.messages.list().map(({ text }) => text)).toEqual(['a', 're a', 'b', 're b', 'c', 're c']);
});

test.each([
  ['Thank you so much for being here for me, it truly means the world.', 'warmth'],
  ['You are a worthless idiot and I hate talking to you.', 'hurt'],
  ["I've never told anyone this, but I still blame myself for my brother's death.", 'disclosure'],
])('with the real models, "%s" makes a moment', async (text, kind) => {
  const { core, pair, say } = await testCore();
  await say(text);
  expect(core.relationships.history.moments(pair, 5)).toContainEqual(expect.objectContaining({ kind }));
});

test('with the real models, small talk makes no moment and goodbyes cost nothing', async () => {
  const { core, pair, say } = await testCore();
  const lines = [
    'hi',
    'ok thanks',
    'lol',
    'nice weather today',
    'I had pasta for lunch',
    'I have to go now',
    'goodbye',
    'good morning, hope you are having a lovely day so far today',
    'I love this weather, so nice and sunny out here today',
    'thanks, I will try that and see how it goes tomorrow',
    'delete that',
  ];
  const affinities = [];
  for (const line of lines) affinities.push((await say(line)).relationship.rawAffinity);
  expect(core.relationships.history.moments(pair, 20).filter(({ kind }) => kind !== 'closer')).toEqual([]);
  expect(affinities).toEqual(affinities.toSorted((left, right) => left - right));
});

test('asking about something is not taken for saying it again', async () => {
  const { core } = await testCore();
  const earlier = [{ id: 'told', text: 'Hi! My dog is called Rex and I live in Lisbon' }];
  const repeated = async (text) => (await core.relationships.perception.perceive({ text }, earlier)).repeatedIds;
  expect(await repeated('What is my dog called?')).toEqual([]);
  expect(await repeated('My dog is called Rex')).toEqual(['told']);
});
