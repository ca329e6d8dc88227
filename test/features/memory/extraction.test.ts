import { describe, expect, test } from 'vitest';
import { DAY_MS } from '../../../core/language/time.ts';
import { isExtraction, messagesIn, teacher, testMemory } from '../../support/memory.ts';

const CAT = 'I have a cat and she sleeps all day';

describe('facts', () => {
  test('a cat that the companion mentions five times is one fact, with each telling as a source', async () => {
    const again = 'My cat is called Miso, by the way';
    const learn = teacher({ [CAT]: 'The user has a cat', [again]: 'The user has a cat named Miso' });
    const { memory, pair, say, teach, facts, server } = await testMemory(
      (request) => learn(request) ?? 'How is your cat doing today, then?',
    );
    await say(CAT);
    for (let turn = 0; turn < 5; turn++) await say(`Here is thought number ${turn}`);
    await memory.consolidate(pair);
    expect(facts()).toEqual(['The user has a cat']);
    expect(
      server.requests
        .filter(isExtraction)
        .map(({ prompt }) => prompt)
        .join(),
    ).not.toContain('How is your cat');

    await teach(again);
    expect(facts()).toEqual(['The user has a cat named Miso']);
    const versions = memory.facts.versions(memory.facts.list(pair)[0].id);
    expect(versions.map(({ sources }) => sources.map(({ text }) => text))).toEqual([[CAT, again]]);
  });

  test.each([
    [
      'I live in Lisbon these days',
      'The user lives in Lisbon',
      'I moved to Porto, you know',
      { text: 'The user moved to Porto', action: 'update', known: 1 },
    ],
    [
      'I am 28 years old, you know',
      'The user is 28 years old',
      'I turned 29, believe it or not',
      { text: 'The user is 29 years old', action: 'update', known: 1 },
    ],
    [
      'I drink coffee all the time',
      'The user drinks coffee',
      'I switched to green tea instead',
      { text: 'The user drinks green tea', action: 'update', known: 1 },
    ],
  ])('after "%s", a change makes a new version', async (first, old, second, changed) => {
    const { memory, pair, teach, clock, facts } = await testMemory({ [first]: old, [second]: changed });
    await teach(first);
    clock.advance(DAY_MS);
    await teach(second);
    const { text } = changed;
    expect(facts()).toEqual([text]);
    expect(memory.facts.versions(memory.facts.list(pair)[0].id)).toMatchObject([
      { text, from: '2026-03-03T09:00:00.000Z', until: null, sources: [{ text: second }] },
      { text: old, from: '2026-03-02T09:00:00.000Z', until: '2026-03-03T09:00:00.000Z' },
    ]);
  });

  test('a fact that stops being true is retired', async () => {
    const sold = "I sold the van, so I don't have it any more";
    const { memory, pair, teach, facts } = await testMemory({
      'I have a van for the weekends': 'The user has a van',
      [sold]: { text: 'The user sold the van', action: 'retire', known: 1 },
    });
    await teach('I have a van for the weekends');
    await teach(sold);
    expect(facts()).toEqual([]);
    expect(memory.facts.list(pair, { past: true })).toMatchObject([{ text: 'The user sold the van', ended: true }]);
  });

  test("a small model's wrong retirement and its echo of the old fact still end in the right one", async () => {
    const moved = 'I moved from Linz to Graz';
    const { teach, facts } = await testMemory({
      'I live in Linz these days': 'The user lives in Linz',
      [moved]: [
        { text: 'The user moved to Graz', action: 'retire', known: 1 },
        { text: 'I moved to Graz', action: 'retire', known: 1 },
        'The user lives in Linz',
      ],
    });
    await teach('I live in Linz these days');
    await teach(moved);
    expect(facts()).toEqual(['The user moved to Graz']);
  });

  test('a retirement may repeat the fact that the user denies', async () => {
    const { teach, facts } = await testMemory({
      'I play golf every week': 'The user plays golf',
      "I don't play golf any more": { text: 'The user plays golf', action: 'retire', known: 1 },
    });
    await teach('I play golf every week');
    await teach("I don't play golf any more");
    expect(facts()).toEqual([]);
  });

  test('an old chat imported today does not overrule what is newer', async () => {
    const old = 'I live in Lisbon, near the river, and I like it there';
    const { memory, pair, teach, plant, facts } = await testMemory({
      'I live in Porto these days': 'The user lives in Porto',
      [old]: { text: 'The user lives in Lisbon', action: 'update', known: 1 },
    });
    await teach('I live in Porto these days');
    plant([old, 'Nice.'], { learnFacts: true });
    await memory.consolidate(pair);
    expect(facts()).toEqual(['The user lives in Porto']);
    expect(memory.facts.versions(memory.facts.list(pair)[0].id)).toHaveLength(2);
  });

  test.each([
    ['2023-05-24T12:00:00Z', 'UTC'],
    ['2023-05-23T16:30:00Z', 'Asia/Singapore'],
    ['2023-05-25T06:30:00Z', 'America/Los_Angeles'],
  ])('"yesterday", said at %s in %s, is the day before it there', async (at, zone) => {
    const { memory, pair, plant, facts } = await testMemory({ 'I moved yesterday': 'The user moved yesterday' });
    plant(['I moved yesterday', 'Congratulations on the new place!'], { at, zone, learnFacts: true });
    await memory.consolidate(pair);
    expect(facts()).toEqual(['The user moved yesterday']);
    expect(memory.facts.list(pair)[0].date).toBe('2023-05-23');
  });

  test.each([
    [['My favourite song is Yesterday, and I hum it all day', "The user's favourite song is Yesterday"]],
    [['I have been sober for the past 3 years', 'The user has been sober for the past 3 years']],
    [['Ich arbeite als Hebamme und habe einen alten Dackel', 'Die Nutzerin hat einen alten Dackel']],
    [['Ich arbeite als Hebamme und habe einen alten Dackel', 'The user works as a midwife']],
    [
      ['I work at the town library, at the front desk', 'The user works at the town library'],
      ['On top of that I also work at a bakery', 'The user works at a bakery'],
      ['I work at night, mostly, which is tiring', 'The user works at night'],
    ],
    [
      ['I have a son named Sam, who is mad about trains', 'The user has a son named Sam'],
      ['I also have a son named Will, the younger one', 'The user has a son named Will'],
    ],
  ])('%j is kept as it was proposed, with no date and beside the others', async (...steps) => {
    const { memory, pair, teach } = await testMemory(Object.fromEntries(steps));
    for (const [said] of steps) await teach(said);
    expect(memory.facts.list(pair).toReversed()).toMatchObject(steps.map(([, text]) => ({ text, date: null })));
  });

  test('only the model changes a name', async () => {
    const { teach, facts } = await testMemory();
    for (const text of ['my name is Ingrid, pleased to meet you', "Hey, I'm OK", 'call me Maybe, as the song goes'])
      await teach(text);
    expect(facts()).toEqual(["The user's name is Ingrid"]);
  });

  test('a passing fact lapses after a week', async () => {
    const busy = 'I am debugging a payment service';
    const { teach, facts, clock } = await testMemory({
      [busy]: { text: 'The user is debugging a payment service', category: 'context' },
    });
    await teach(busy);
    expect(facts()).toHaveLength(1);
    clock.advance(8 * DAY_MS);
    expect(facts()).toEqual([]);
  });

  test('an invented fact is dropped and a true one beside it is kept', async () => {
    const { teach, facts } = await testMemory({
      [CAT]: ['The user is a welder', 'The user has a cat named Tom', 'The user has a cat'],
    });
    await teach(CAT);
    expect(facts()).toEqual(['The user has a cat']);
  });

  test("the prompt follows the user's categories, and an unknown one becomes misc", async () => {
    const lessons = {
      [CAT]: [
        { text: 'The user has a cat', category: 'Animals' },
        { text: "The user's cat sleeps all day", category: 'wellness' },
      ],
    };
    const { memory, pair, teach, server } = await testMemory(lessons, {
      categories: { animals: 'creatures they keep' },
    });
    await teach(CAT);
    const { prompt } = server.requests.find(isExtraction);
    expect(prompt).toContain('animals: creatures they keep');
    expect(prompt).not.toContain('work_career');
    expect(
      memory.facts
        .list(pair)
        .map(({ category }) => category)
        .sort(),
    ).toEqual(['animals', 'misc']);
  });
});

describe('the queue', () => {
  test('a short transcript waits for later turns', async () => {
    const { teach, server } = await testMemory((request) => teacher()(request) ?? 'ok');
    await teach('I have a cat');
    expect(server.requests.filter(isExtraction)).toEqual([]);
    await teach('She is eleven and hates the vacuum cleaner');
    expect(server.requests.filter(isExtraction).map(messagesIn)).toEqual([
      ['I have a cat', 'She is eleven and hates the vacuum cleaner'],
    ]);
  });

  test.each([
    ['prose', 'Sure! Here are the facts.', 2],
    ['a refusal', { status: 401 }, 1],
  ])('%s leaves the message pending, and a retry loses nothing', async (_, answer, calls) => {
    let respond = () => answer;
    const { memory, pair, teach, facts, server } = await testMemory((request) =>
      isExtraction(request) ? respond(request) : undefined,
    );
    await teach(CAT);
    expect(server.requests.filter(isExtraction)).toHaveLength(calls);
    expect(memory.status(pair)).toMatchObject({
      pending: 1,
      failed: 1,
      error: { code: expect.stringMatching(/^PROVIDER_/) },
    });

    respond = teacher({ [CAT]: 'The user has a cat' });
    await memory.consolidate(pair);
    expect(facts()).toEqual(['The user has a cat']);
    expect(memory.status(pair)).toMatchObject({ pending: 0, failed: 0, error: null });
  });

  test('one message that the model chokes on does not hold back the others', async () => {
    const learn = teacher({ [CAT]: 'The user has a cat' });
    const { memory, pair, say, facts } = await testMemory((request) =>
      isExtraction(request) && request.prompt.includes('gibberish') ? '{"facts": [' : learn(request),
    );
    await say('Some gibberish to begin with');
    await say(CAT);
    await memory.consolidate(pair);
    await memory.consolidate(pair);
    expect(facts()).toEqual(['The user has a cat']);
    expect(memory.status(pair).pending).toBe(1);
  });

  test('a message longer than the window is read to its end', async () => {
    const respond = (request) => ({
      json: { facts: request.lastUserText.includes('ferret') ? ['The user has a ferret'] : [] },
    });
    const { memory, pair, plant, facts } = await testMemory({ respond, contextTokens: 2_048 });
    plant([`${'The weather was grey again. '.repeat(600)}I have a ferret.`], { learnFacts: true });
    await memory.consolidate(pair);
    await memory.consolidate(pair);
    expect(facts()).toEqual(['The user has a ferret']);
  });

  test('two cores on one folder extract a message once', async () => {
    const { memory, pair, say, reopen, server } = await testMemory();
    await say(CAT);
    await Promise.all([memory.consolidate(pair), reopen().memory.consolidate(pair)]);
    expect(server.requests.filter(isExtraction)).toHaveLength(1);
  });

  test('what is said during a pause is never extracted or recalled', async () => {
    const { memory, pair, say, teach, server, recalled } = await testMemory();
    memory.setPaused(pair, true);
    await say('My secret hobby is taxidermy, please do not judge');
    memory.setPaused(pair, false);
    await teach(CAT);
    expect(server.requests.filter(isExtraction).flatMap(messagesIn)).toEqual([CAT]);
    expect((await recalled('taxidermy')).join()).not.toContain('taxidermy');

    server.enqueue('Has the cat noticed your taxidermy?');
    await teach('She is asleep again, on the windowsill this time');
    expect((await recalled('taxidermy')).join()).not.toContain('taxidermy');
  });
});
