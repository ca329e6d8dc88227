import { describe, expect, test } from 'vitest';
import { filesHolding, isExtraction, isSummary, teacher, testMemory } from '../../support/memory.ts';

const WORD = 'Zorblaxian';
const SECRET = `I plan to build a ${WORD} telescope`;
const LESSONS = { [SECRET]: { text: `The user plans to build a ${WORD} telescope`, category: 'plans_goals' } };

/** A word that has become a fact, a thread event and part of a summary, and has been recalled into a prompt. */
async function planted() {
  const made = await testMemory({ respond: teacher(LESSONS), contextTokens: 2_048 });
  const { memory, pair, say, folder } = made;
  const turn = await say(SECRET);
  for (let part = 0; part < 7; part++) await say(`Part ${part}. ${'It rained on the moor for hours. '.repeat(40)}`);
  await memory.consolidate(pair);
  await say('how is my telescope coming along?');
  expect(made.facts().join()).toContain(WORD);
  expect(JSON.stringify(memory.threads.list(pair))).toContain(WORD);
  expect(memory.summaryBefore(turn.sessionId, Number.MAX_SAFE_INTEGER).text).toContain(WORD);
  expect(filesHolding(folder, WORD)).not.toEqual([]);
  return { ...made, turn };
}

describe('deleting', () => {
  test.each([
    ['its message', ({ core, turn }) => core.transcript.rewind.deleteMessage(turn.userMessageId)],
    ['its conversation', ({ core, turn }) => core.transcript.rewind.deleteConversation(turn.sessionId)],
    ['its user', ({ core, pair }) => core.transcript.rewind.deleteUser(pair.userId)],
    ['its persona', ({ core, pair }) => core.transcript.rewind.deletePersona(pair.personaKey)],
  ])('%s leaves a planted word, and its stem, in no file', async (_, remove) => {
    const made = await planted();
    await remove(made);
    expect(filesHolding(made.folder, 'zorbl')).toEqual([]);
    expect(made.facts()).toEqual([]);
    expect(made.memory.threads.list(made.pair)).toEqual([]);
  });

  test('the summary is written again without the message', async () => {
    const { core, memory, pair, turn } = await planted();
    await core.transcript.rewind.deleteMessage(turn.userMessageId);
    await memory.consolidate(pair);
    expect(memory.summaryBefore(turn.sessionId, Number.MAX_SAFE_INTEGER).text).toMatch(/^Summary: Part 0/);
  });

  test('a fact told twice keeps only the words of the message that remains', async () => {
    const [plain, named] = ['I have a tortoise in the garden', `My tortoise is called ${WORD}`];
    const { core, teach, facts, folder } = await testMemory({
      [plain]: 'The user has a tortoise',
      [named]: `The user has a tortoise named ${WORD}`,
    });
    await teach(plain);
    await core.transcript.rewind.deleteMessage((await teach(named)).userMessageId);
    expect(facts()).toEqual(['The user has a tortoise']);
    expect(filesHolding(folder, WORD)).toEqual([]);
  });

  test('a fact goes with any message that lent it a word, and the message that told it is read again', async () => {
    const second = 'She is a tortoise and she eats dandelions';
    const { core, memory, pair, say, teach, facts, folder } = await testMemory({
      [second]: `The user's tortoise ${WORD} eats dandelions`,
    });
    const first = await say(`Meet ${WORD}`);
    await teach(second);
    expect(facts()).toHaveLength(1);
    await core.transcript.rewind.deleteMessage(first.userMessageId);
    expect(filesHolding(folder, WORD)).toEqual([]);
    expect(memory.status(pair).pending).toBe(1);
  });

  test('a persona takes along what it added to a fact that another one shares', async () => {
    const named = `My tortoise is called ${WORD}, you know`;
    const { core, memory, pair, teach, facts, folder } = await testMemory({
      [named]: `The user has a tortoise named ${WORD}`,
    });
    const other = core.profiles.meet({ ...pair, personaKey: 'THE_REALIST' });
    await memory.facts.edit((await memory.facts.add(other, 'The user has a tortoise')).id, { shared: true });
    await teach(named);
    expect(facts(other).join()).toContain(WORD);
    await core.transcript.rewind.deletePersona(pair.personaKey);
    expect(facts(other)).toEqual(['The user has a tortoise']);
    expect(filesHolding(folder, WORD)).toEqual([]);
  });

  test('a message deleted while the model reads it leaves no fact', async () => {
    const { core, memory, pair, say, server, folder } = await testMemory(LESSONS);
    const { userMessageId } = await say(SECRET);
    server.enqueue(async (request) => {
      await core.transcript.rewind.deleteMessage(userMessageId);
      return teacher(LESSONS)(request);
    });
    await memory.consolidate(pair);
    expect(server.requests.filter(isExtraction)).toHaveLength(1);
    expect(filesHolding(folder, WORD)).toEqual([]);
  });
});

describe('forgetting a fact', () => {
  test('keeps its message in the chat and out of recall, summaries and prompts', async () => {
    const { core, memory, pair, say, server, turn, recalled, folder } = await planted();
    const sources = await memory.facts.forget(memory.facts.list(pair)[0].id);
    expect(sources).toMatchObject([{ messageId: turn.userMessageId, text: SECRET }]);
    expect(core.store.messages.find(turn.userMessageId).text).toBe(SECRET);
    expect(filesHolding(folder, LESSONS[SECRET].text)).toEqual([]);

    server.requests.length = 0;
    await memory.consolidate(pair);
    await say('what telescope did I plan to build?');
    expect(server.requests.some(isSummary)).toBe(true);
    expect(JSON.stringify([server.requests, await recalled(WORD), memory.threads.list(pair)])).not.toContain(WORD);
  });

  test('takes its message and the reply out of the history', async () => {
    const { memory, pair, say, server, recalled } = await testMemory(LESSONS);
    server.enqueue(`A ${WORD} one, how grand.`);
    await say(SECRET);
    await memory.consolidate(pair);
    await memory.facts.forget(memory.facts.list(pair)[0].id);
    await say('go on');
    expect(server.requests.at(-1).prompt + (await recalled(WORD))).not.toContain(WORD);
  });

  test('an unknown id forgets none of the others', async () => {
    const { memory, pair, facts } = await testMemory();
    const { id } = await memory.facts.add(pair, 'The user likes rain');
    await expect(memory.facts.forget([id, 'nothing'])).rejects.toMatchObject({ code: 'NOT_FOUND' });
    expect(facts()).toEqual(['The user likes rain']);
  });
});

describe('branches', () => {
  test('"my dog is Rex", edited to "Max": Rex is never recalled, until that branch is selected again', async () => {
    const [rex, max] = ['my dog is called Rex', 'my dog is called Max'];
    const { core, memory, pair, teach, facts, recalled, promptFor } = await testMemory({
      [rex]: { text: 'The user has a dog named Rex', category: 'relationships' },
      [max]: 'The user has a dog named Max',
    });
    const { userMessageId } = await teach(rex);
    await core.transcript.rewind.edit(userMessageId, max);
    expect(await promptFor('what is my dog called?')).not.toContain('Rex');
    await memory.consolidate(pair);
    expect(facts()).toEqual(['The user has a dog named Max']);
    expect(JSON.stringify([await recalled('Rex'), memory.threads.list(pair)])).not.toContain('Rex');

    await core.transcript.rewind.select(userMessageId);
    expect(facts()).toEqual(['The user has a dog named Rex']);
  });

  test('a version from a branch that was left gives way to the one before it', async () => {
    const [lisbon, porto] = ['I live in Lisbon these days', 'I moved to Porto, you know'];
    const { core, teach, facts } = await testMemory({
      [lisbon]: 'The user lives in Lisbon',
      [porto]: { text: 'The user lives in Porto', action: 'update', known: 1 },
    });
    await teach(lisbon);
    const { userMessageId } = await teach(porto);
    await core.transcript.rewind.edit(userMessageId, 'never mind');
    expect(facts()).toEqual(['The user lives in Lisbon']);
    await core.transcript.rewind.select(userMessageId);
    expect(facts()).toEqual(['The user lives in Porto']);
  });
});
