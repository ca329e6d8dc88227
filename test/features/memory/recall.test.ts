import { expect, test } from 'vitest';
import { openMemory } from '../../../core/features/memory/open-memory.ts';
import { HOUR_MS } from '../../../core/language/time.ts';
import { testMemory } from '../../support/memory.ts';

const FILLER = [
  'The bus was late again',
  'That is annoying',
  'I bought a new kettle',
  'Enjoy the tea',
  'Work was dull',
  'Rest well',
];

test('it returns exactly the limit, best first, with each text as stored', async () => {
  const { memory, pair, plant } = await testMemory();
  const [planted] = plant(['  I  restored a *harpsichord*\n last winter ', ...FILLER], { speakers: ['Ana', 'Bo'] });
  const found = await memory.recall(pair, 'harpsichord', { limit: 5, kind: 'message' });
  expect(found[0]).toMatchObject({
    id: planted.id,
    text: planted.text,
    at: '2023-05-24T12:00:00.000Z',
    role: 'user',
    speaker: 'Ana',
  });
  expect(found.map(({ score }) => score)).toEqual(found.map(({ score }) => score).sort((left, right) => right - left));
  expect(found).toHaveLength(5);
});

test('an answer is found through the question before it', async () => {
  const { plant, recalled } = await testMemory();
  plant(FILLER);
  plant(['Guess', 'What genre is your screenplay?', 'A mix of both, mostly noir', ...FILLER.slice(1)]);
  expect(await recalled('genre of the screenplay', { limit: 2, kind: 'message' })).toContain(
    'A mix of both, mostly noir',
  );
});

test('a date in the query picks between like messages', async () => {
  const { plant, recalled } = await testMemory();
  plant(['I went hiking in the hills'], { at: '2023-03-10T10:00:00Z' });
  plant(['I went hiking by the coast'], { at: '2023-08-10T10:00:00Z' });
  expect(await recalled('where did I hike in March 2023?', { limit: 1 })).toEqual(['I went hiking in the hills']);
  expect(await recalled('where did I hike on 10 August 2023?', { limit: 1 })).toEqual(['I went hiking by the coast']);
});

test("a speaker's name in the query picks their own words", async () => {
  const { plant, recalled } = await testMemory();
  plant(['I play the drums', 'I play the flute'], { speakers: ['Ana', 'Bo Lind'] });
  expect(await recalled('What does Ana play?', { limit: 1 })).toEqual(['I play the drums']);
  expect(await recalled('What does Bo play?', { limit: 1 })).toEqual(['I play the flute']);
});

test('it finds Chinese and Japanese, and so does a turn', async () => {
  const { plant, recalled, promptFor } = await testMemory();
  for (const text of [
    '我的猫叫小白，它很喜欢吃鱼',
    '明天要去北京出差',
    '先週、京都でラーメンを食べました',
    '妹はピアノを習っています',
  ])
    plant([text]);
  expect(await recalled('猫', { limit: 1 })).toEqual(['我的猫叫小白，它很喜欢吃鱼']);
  expect(await recalled('ラーメン', { limit: 1 })).toEqual(['先週、京都でラーメンを食べました']);
  const prompt = await promptFor('我的猫叫什么名字？');
  expect(prompt).toContain('小白');
  expect(prompt).not.toContain('北京');
});

test.each(['"unclosed', 'a AND OR NOT (b', 'col: * ^ -x', "'; DROP TABLE messages; --", '???', '\u0000\ud800'])(
  'the query %j is only text',
  async (query) => {
    const { plant, recalled } = await testMemory();
    plant(FILLER);
    expect(await recalled(query, { kind: 'message' })).toHaveLength(FILLER.length);
  },
);

test('it filters by kind and category, and names a bad argument', async () => {
  const { memory, pair, say, recalled } = await testMemory();
  await memory.facts.add(pair, 'The user grows tomatoes', { category: 'interests' });
  await memory.facts.add(pair, 'The user dislikes tomatoes', { category: 'preferences' });
  await say('Remember that the tomatoes need water on Sunday');
  expect(await recalled('tomatoes', { category: 'interests' })).toEqual(['The user grows tomatoes']);
  for (const kind of ['message', 'fact', 'episode', 'backstory']) {
    expect(new Set((await memory.recall(pair, 'tomatoes', { kind })).map((found) => found.kind))).toEqual(
      new Set([kind]),
    );
  }
  await expect(recalled('x', { limit: 0 })).rejects.toMatchObject({
    code: 'INVALID_ARGUMENT',
    message: expect.stringContaining('limit'),
  });
  await expect(recalled(' ')).rejects.toThrow(/query/);
});

test('short-term memory fades over hours', async () => {
  const { core, memory, pair, say, clock } = await testMemory();
  const { sessionId } = await say('The spare key is under the blue flowerpot');
  const text = 'where is the spare key?';
  const [vector] = await core.models.inference.embed([text]);
  const scoreAfter = async (hours) => {
    const at = clock.now().getTime() + hours * HOUR_MS;
    const persona = core.personas.inCharacter(pair.personaKey);
    const found = await memory.recallForTurn({
      pair,
      persona,
      conversationId: sessionId,
      text,
      vector,
      at,
      zone: 'UTC',
      recent: [],
    });
    return found.find((quoted) => quoted.text.includes('flowerpot')).score;
  };
  const [fresh, halved, old] = [await scoreAfter(0), await scoreAfter(2), await scoreAfter(200)];
  expect(fresh).toBeGreaterThan(old);
  expect(halved - old).toBeCloseTo((fresh - old) / 2, 5);
});

test('a guest beside the owner sees what has not been indexed yet', async () => {
  const { pair, plant, reopen } = await testMemory();
  plant([...FILLER, 'My violin needs new strings']);
  const [best] = await reopen({ access: 'guest' }).memory.recall(pair, 'fiddle repair', { kind: 'message' });
  expect(best.text).toBe('My violin needs new strings');
});

test('a change from 384 to 768 dimensions re-embeds in the background, and turns work meanwhile', async () => {
  const { core, memory, pair, plant } = await testMemory();
  plant(['My violin needs new strings', ...FILLER]);
  await memory.facts.add(pair, 'The user has a cat');
  await memory.index(pair);

  const embed = async (texts) =>
    (await core.models.inference.embed(texts)).map((vector) =>
      Float32Array.from([...vector, ...vector], (value) => value / Math.SQRT2),
    );
  const inference = {
    ...core.models.inference,
    embed,
    embedder: { ...core.models.inference.embedder, id: 'doubled', dimensions: 768 },
  };
  const persona = core.personas.inCharacter(pair.personaKey);
  const wider = openMemory({
    ...core,
    inference,
    personaOf: () => persona,
    backgroundModel: () => core.models.chat.forSystem('S1'),
  });
  const { id: conversationId } = core.conversations.create(pair, {});
  const ask = async (text) => {
    const [vector] = await embed([text]);
    const found = await wider.recallForTurn({
      pair,
      persona,
      conversationId,
      text,
      vector,
      at: 0,
      zone: 'UTC',
      recent: [],
    });
    return found.map((quoted) => quoted.text);
  };
  expect(await ask('violin')).toContain('My violin needs new strings');
  expect(await ask('what pets do I have?')).toContain('The user has a cat');
  expect(wider.status(pair).unindexed).toBe(7);

  wider.start();
  await expect.poll(() => wider.status(pair).unindexed, { timeout: 60_000 }).toBe(0);
  expect((await wider.recall(pair, 'fiddle repair', { kind: 'message' }))[0].text).toBe('My violin needs new strings');
  await wider.close();
  expect(memory.status(pair).unindexed).toBe(7);
});

test('indexing reports progress, stops when asked and goes on from there', async () => {
  const { memory, pair, plant } = await testMemory();
  plant(Array.from({ length: 40 }, (_, index) => `Line ${index}`));
  const stop = new AbortController();
  await expect(memory.index(pair, { signal: stop.signal, onProgress: () => stop.abort() })).rejects.toMatchObject({
    code: 'CANCELLED',
  });
  const steps = [];
  await memory.index(pair, { onProgress: (step) => steps.push(step) });
  expect(steps.at(-1)).toEqual({ done: 24, total: 24 });
});
