import { expect, test } from 'vitest';
import { DAY_MS } from '../../../core/language/time.ts';
import { testMemory } from '../../support/memory.ts';

const START = 'I am training for the Berlin marathon';
const MIDDLE = 'My knee is slowing down my marathon training';
const END = 'I finished the Berlin marathon this morning';
const OTHER = 'I am saving up for a piano';
const LESSONS = {
  [START]: { text: 'The user is training for the Berlin marathon', category: 'plans_goals' },
  [MIDDLE]: { text: 'The user has a sore knee', category: 'wellness' },
  [END]: { text: 'The user finished the Berlin marathon', action: 'retire', known: 1 },
  [OTHER]: { text: 'The user is saving for a piano', category: 'plans_goals' },
};

test('related events form one thread, whose status follows the story and the clock', async () => {
  const { memory, pair, teach, clock } = await testMemory(LESSONS);
  for (const text of [START, OTHER, MIDDLE]) await teach(text);
  const marathon = () => memory.threads.list(pair).find(({ title }) => title === START);
  expect(memory.threads.list(pair)).toHaveLength(2);
  expect(marathon()).toMatchObject({
    theme: 'plans_goals',
    status: 'active',
    events: [{ text: START, facts: [{ text: LESSONS[START].text }] }, { text: MIDDLE }],
  });

  clock.advance(30 * DAY_MS);
  expect(marathon().status).toBe('dormant');
  await teach(END);
  expect(marathon().status).toBe('resolved');
  expect(memory.threads.list(pair, { status: 'dormant' }).map(({ title }) => title)).toEqual([OTHER]);
});

test("the user's choice of status holds until the next event", async () => {
  const { memory, pair, teach } = await testMemory(LESSONS);
  await teach(START);
  expect(memory.threads.setStatus(memory.threads.list(pair)[0].id, 'resolved').status).toBe('resolved');
  await teach(MIDDLE);
  expect(memory.threads.list(pair)[0].status).toBe('active');
});

test('a thread reaches the prompt when its subject comes up', async () => {
  const { core, pair, teach, say } = await testMemory(LESSONS);
  for (const text of [START, MIDDLE]) await teach(text);
  const threadsFor = async (text) =>
    (await say(text, core.conversations.create(pair, {}).id)).trace.memories.filter(({ kind }) => kind === 'thread');
  expect(await threadsFor('any tips for the marathon?')).toMatchObject([{ text: expect.stringContaining('knee') }]);
  expect(await threadsFor('what is the capital of Peru?')).toEqual([]);
});

test('strong feeling, a request to remember and an instruction are episodes; thanks is not', async () => {
  const { memory, pair, say } = await testMemory();
  const sad = 'I am so sad, my grandmother died and I am heartbroken';
  for (const text of [
    sad,
    'Thank you so much!',
    'Remember that the gate code is 4417',
    'From now on, use metric units',
  ])
    await say(text);
  expect(memory.episodes(pair)).toMatchObject([
    { type: 'procedural' },
    { type: 'explicit' },
    { type: expect.stringMatching(/flashbulb|emotional/), text: sad },
  ]);
});
