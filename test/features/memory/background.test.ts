import { expect, onTestFinished, test } from 'vitest';
import { openMemory } from '../../../core/features/memory/open-memory.ts';
import { isDigest, isExtraction, isSummary, teacher, testMemory } from '../../support/memory.ts';

const CAT = 'I have a cat and she sleeps all day';
const LESSONS = { [CAT]: 'The user has a cat' };
const NEVER_MS = 3_600_000;
const eventually = (read) => expect.poll(() => read(), { timeout: 60_000 });

/** A second memory on the core's store, whose waits are short. */
function started(core, pace) {
  const memory = openMemory({
    ...core,
    inference: core.models.inference,
    log: () => undefined,
    pace,
    taker: () => ({ openGoals: () => [], take: () => undefined }),
    personaOf: (key) => core.personas.inCharacter(key),
    backgroundModel: () => core.models.chat.forSystem('S1'),
  });
  onTestFinished(() => memory.close());
  memory.start();
  return memory;
}

test('by default a few turns are one model call each', async () => {
  const { memory, pair, say, server } = await testMemory(LESSONS);
  memory.start();
  for (const text of [CAT, 'I work nights', 'I like rain']) await say(text);
  await eventually(() => memory.status(pair).unindexed).toBe(0);
  expect(server.requests).toHaveLength(3);
});

test('a full batch is learned from in a lull', async () => {
  const { core, say, facts } = await testMemory(LESSONS);
  await say(CAT);
  await say('I work nights');
  started(core, { lullMs: 1, idleMs: NEVER_MS, batchMessages: 2 });
  await eventually(facts).toEqual(['The user has a cat']);
});

test('a failure is tried again without being asked', async () => {
  const { core, say, facts, server } = await testMemory(LESSONS);
  await say(CAT);
  server.enqueue({ status: 401 });
  started(core, { lullMs: 1, idleMs: 2 });
  await eventually(facts).toEqual(['The user has a cat']);
  expect(server.requests.filter(isExtraction)).toHaveLength(2);
});

test('it hangs up at once for a turn, counts no failure, and goes on afterwards', async () => {
  const { core, pair, say, facts, server } = await testMemory(LESSONS);
  await say(CAT);
  server.enqueue({ text: '{', ending: 'stall' });
  const memory = started(core, { lullMs: 1, idleMs: 2 });
  await eventually(() => server.requests.filter(isExtraction)).toHaveLength(1);

  const resume = memory.giveWay();
  await server.requests.at(-1).closed;
  expect(memory.status(pair)).toMatchObject({ pending: 1, failed: 0 });
  resume();
  await eventually(facts).toEqual(['The user has a cat']);
});

test('turns that leave the window go into a summary, which reaches the prompt', async () => {
  const { core, say, server } = await testMemory({ respond: teacher(), contextTokens: 2_048 });
  await say('The lighthouse keeper owes me a favour');
  for (let turn = 0; turn < 8; turn++) await say(`Part ${turn}. ${'It rained on the moor for hours. '.repeat(40)}`);
  const memory = started(core, { lullMs: 1, idleMs: NEVER_MS, batchMessages: 100 });
  await eventually(() => core.store.database.value('SELECT count(*) FROM summary_queue')).toBe(0);
  await memory.close();

  expect(server.requests.filter(isSummary).length).toBeGreaterThan(0);
  await say('ok');
  expect(server.requests.at(-1).system).toContain('lighthouse keeper');
});

test('the model titles a thread, and the title goes with a deleted event', async () => {
  const story = ['I have a job interview at the observatory', 'The observatory interview went to a second round'];
  const { core, memory, pair, teach, server } = await testMemory({
    [story[0]]: { text: 'The user has an interview at the observatory', category: 'plans_goals' },
    [story[1]]: { text: 'The user reached a second round', category: 'work_career' },
  });
  await teach(story[0]);
  const { userMessageId } = await teach(story[1]);
  started(core, { lullMs: 1, idleMs: 2 });
  await eventually(() => memory.threads.list(pair)[0].title).toBe('A storyline');
  expect(server.requests.filter(isDigest)).toHaveLength(1);

  await core.transcript.rewind.deleteMessage(userMessageId);
  expect(core.store.database.value('SELECT count(*) FROM thread_digests')).toBe(0);
  expect(memory.threads.list(pair)[0].title).toBe(story[0]);
});
