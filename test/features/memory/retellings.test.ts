import { describe, expect, test } from 'vitest';
import { filesHolding, isSummary, teacher, testMemory } from '../../support/memory.ts';

const FERRET = 'I have a ferret called Zibberwock';
const FACT = 'The user has a ferret called Zibberwock';
const AGAIN = 'Zibberwock, my ferret, stole a sock this morning';
const LESSONS = { [FERRET]: FACT, [AGAIN]: FACT, 'my dog is Rex': 'The user has a dog named Rex' };

async function setUp(script = LESSONS) {
  const made = await testMemory(script);
  const { core, memory, pair, say, server } = made;
  return {
    ...made,
    forgetAll: () => memory.facts.forget(memory.facts.list(pair).map(({ id }) => id)),
    /** One turn with a given reply, in a new conversation unless one is named. */
    exchange(text, reply, sessionId = core.conversations.create(pair, {}).id) {
      server.enqueue(reply);
      return say(text, sessionId);
    },
  };
}

describe('a forgotten fact is not learned again', () => {
  test('from a repeat that was waiting, only from a later telling', async () => {
    const { memory, pair, say, teach, facts, forgetAll } = await setUp();
    await teach(FERRET);
    await say(AGAIN);
    expect((await forgetAll()).map(({ text }) => text)).toEqual([FERRET, AGAIN]);
    await memory.consolidate(pair);
    expect(facts()).toEqual([]);
    await teach(FERRET);
    expect(facts()).toEqual([FACT]);
  });

  test('from a message that the model is reading, when the fact was added by hand', async () => {
    const { memory, pair, say, server, facts, forgetAll } = await setUp();
    await say(FERRET);
    await memory.facts.add(pair, 'Owns a ferret named Zibberwock');
    server.enqueue(async (request) => {
      await forgetAll();
      return teacher(LESSONS)(request);
    });
    await memory.consolidate(pair);
    expect(facts()).toEqual([]);
  });

  test.each([
    [FACT, ['zibberwock bit me', 'I have a ferret'], ['I have a dog called Rex', 'are ferrets legal in Spain?']],
    ['The user has a dog named Max', ['took max to the vet', 'I miss Max'], ['9000 euros max', 'an hour max']],
    ['The user lives in Porto', ['I moved to Porto'], ['I live in Lisbon', 'Porto won the match on penalties']],
    ['The user likes green tea', ['I love green tea'], ['I like green apples', 'I spilled tea on my laptop']],
    ['The user is vegetarian', ["Long week. The car broke down. Oh, and I'm a vegetarian."], ['I ate out']],
    ['The user is 28 years old', ["I'm 28"], ['I am 29 years old', 'the bus was 28 minutes late']],
    ['用户养了一只叫团子的猫', ['我养了一只叫团子的猫'], ['今天的天气很冷']],
  ])('"%s" takes along its retellings and nothing else', async (fact, same, unrelated) => {
    const { memory, pair, plant, forgetAll } = await setUp();
    for (const text of [...same, ...unrelated]) plant([text]);
    await memory.index(pair);
    await memory.facts.add(pair, fact);
    expect((await forgetAll()).map(({ text }) => text)).toEqual(same);
  });
});

describe('a reply that repeats a forgotten fact', () => {
  test.each([
    ['learned', ({ teach }) => teach(FERRET), 'Your ferret is Zibberwock.'],
    ['added by hand', ({ memory, pair }) => memory.facts.add(pair, FACT), 'zibberwock, obviously'],
  ])('%s stays out of recall, prompts and history', async (_, learn, reply) => {
    const made = await setUp();
    const { say, server, recalled, promptFor, exchange, forgetAll } = made;
    await learn(made);
    const { sessionId } = await exchange('what is my ferret called?', reply);
    await exchange('recommend a film', 'Try Paddington.', sessionId);
    await forgetAll();
    await say('go on', sessionId);
    const history = server.requests.at(-1).prompt;
    expect(history).toContain('Paddington');
    expect([history, await promptFor('tell me about my ferret'), await recalled('ferret')].join()).not.toMatch(/zibb/i);
  });

  test('without a name in it is known by what its prompt held', async () => {
    const { memory, pair, recalled, exchange, forgetAll } = await setUp();
    await exchange('name a kind of restaurant', 'A vegetarian one.');
    await memory.facts.edit((await memory.facts.add(pair, 'The user is vegetarian')).id, { pinned: true });
    await exchange('what should I cook?', 'Dal, since you are vegetarian.');
    await forgetAll();
    expect((await recalled('vegetarian')).filter((text) => /vegetarian/.test(text))).toEqual(['A vegetarian one.']);
  });

  test('leaves the summary', async () => {
    const respond = (request) => (isSummary(request) ? request.lastUserText.slice(0, 200) : undefined);
    const { memory, pair, say, exchange, forgetAll } = await setUp({ respond, contextTokens: 2_048 });
    await memory.facts.add(pair, FACT);
    const { sessionId } = await exchange('what is my ferret called?', 'Zibberwock, of course.');
    for (let part = 0; part < 7; part++) await say(`Part ${part}. ${'It rained for hours. '.repeat(60)}`, sessionId);
    const summary = () => memory.consolidate(pair).then(() => memory.summaryBefore(sessionId, 1_000).text);
    expect(await summary()).toContain('Zibberwock');
    await forgetAll();
    expect(await summary()).not.toContain('Zibberwock');
  });

  test('is withheld if it was being written at the time', async () => {
    const { memory, pair, recalled, exchange, forgetAll } = await setUp();
    await memory.facts.add(pair, FACT);
    await exchange('what is my ferret called?', () => forgetAll().then(() => 'It is Zibberwock.'));
    expect(await recalled('ferret', { kind: 'message' })).toEqual(['what is my ferret called?']);
  });
});

describe('a reply that echoes a message', () => {
  async function echoed() {
    const made = await setUp();
    const told = await made.teach('my dog is Rex');
    const { sessionId } = await made.exchange("what's my dog called?", 'Your dog is Rex.');
    await made.exchange('do dogs dream?', 'Dogs do dream.', sessionId);
    const dog = async () => (await made.recalled('dog', { limit: 50 })).join('\n');
    return { ...made, told, sessionId, dog };
  }

  test('is out of recall while that is off the selected branch, and so is an echo of the echo', async () => {
    const { core, told, sessionId, exchange, promptFor, dog } = await echoed();
    await core.transcript.rewind.edit(told.userMessageId, 'my dog is Max');
    await exchange('say that again', 'rex, like i said', sessionId);
    expect(await dog()).toContain('Dogs do dream.');
    expect((await dog()) + (await promptFor('what is my dog called?'))).not.toMatch(/\brex/i);
    await core.transcript.rewind.select(told.userMessageId);
    expect(await dog()).toContain('Your dog is Rex.');
  });

  test.each([
    ['message', ({ core, told }) => core.transcript.rewind.deleteMessage(told.userMessageId)],
    ['conversation', ({ core, told }) => core.transcript.rewind.deleteConversation(told.sessionId)],
  ])('is out of recall once that %s is deleted', async (_, remove) => {
    const made = await echoed();
    await remove(made);
    await made.exchange('say that again', 'I said Rex.', made.sessionId);
    expect(await made.dog()).toContain('Dogs do dream.');
    expect(await made.dog()).not.toContain('Rex');
  });

  test('in an imported chat leaves recall too, and no copy of the deleted words is kept', async () => {
    const { core, memory, pair, plant, recalled, folder } = await setUp();
    const [told] = plant([`${FERRET} from Quorbly`, 'Nice.', 'who is it again?', 'That is Zibberwock.']);
    await memory.index(pair);
    await core.transcript.rewind.deleteMessage(told.id);
    expect(await recalled('Zibberwock', { kind: 'message' })).toEqual(['who is it again?']);
    expect(filesHolding(folder, 'quorbl')).toEqual([]);
  });
});
