import { describe, expect, test } from 'vitest';
import { DAY_MS } from '../../core/language/time.ts';
import { INSTRUCTIONS } from '../../core/turn/prompt/instruction.ts';
import { lastResort } from '../../core/turn/reply/faults.ts';
import { filesHolding, testMemory } from '../support/memory.ts';
import { testAgent } from '../support/test-core.ts';

const ZITHER = 'I play the zither in a folk band';
const LESSONS = { [ZITHER]: { text: 'The user plays the zither', category: 'interests' } };

async function acquainted() {
  const made = await testMemory(LESSONS);
  const { core, pair, say, server, clock } = made;
  return {
    ...made,
    /** Comes back the next day, to a new conversation. */
    async nextSitting() {
      clock.advance(DAY_MS);
      return say('hey', core.conversations.create(pair, {}).id);
    },
    system: () => server.requests.findLast(({ wantsJson }) => !wantsJson).system,
    explained: ({ replyId }) => JSON.stringify(core.transcript.explain(replyId)),
  };
}

describe('what is always known', () => {
  test('it stays the same through a sitting, and takes in what was learned at the next', async () => {
    const { say, teach, system, nextSitting } = await acquainted();
    await say('hello');
    const first = system();
    await teach(ZITHER);
    await say('we repainted the kitchen yellow');
    expect(system()).toBe(first);
    await nextSitting();
    const second = system();
    expect(second).toMatch(/The user plays the zither.*repainted the kitchen/s);
    await say('my neighbour bought a tractor');
    expect(system()).toBe(second);
  });

  test('a forgotten fact leaves it at once, and the traces too', async () => {
    const { memory, pair, say, teach, system, nextSitting, explained, folder } = await acquainted();
    await teach(ZITHER);
    const turn = await nextSitting();
    expect(explained(turn)).toContain('zither');
    await memory.facts.forget(memory.facts.list(pair)[0].id);
    await say('hm');
    expect(system() + explained(turn)).not.toContain('zither');
    expect(filesHolding(folder, 'plays the zither')).toEqual([]);
  });

  test('a deleted message leaves it at once, and no byte stays', async () => {
    const { core, say, system, nextSitting, explained, folder } = await acquainted();
    const { userMessageId } = await say('we buried a theremin behind the shed');
    const turn = await nextSitting();
    for (const text of [system(), explained(turn)]) expect(text).toContain('theremin');
    await core.transcript.rewind.deleteMessage(userMessageId);
    await say('hm');
    expect(system() + explained(turn)).not.toContain('theremin');
    expect(filesHolding(folder, 'theremin')).toEqual([]);
  });

  test('a private subject needs consent, and a crisis is never in it', async () => {
    const { core, pair, memory, say, system, nextSitting } = await acquainted();
    await memory.facts.add(pair, 'The user has asthma');
    for (const text of ['my credit card debt doubled this winter', 'I have been thinking about killing myself'])
      await say(text);
    await nextSitting();
    expect(system()).not.toMatch(/asthma|debt|killing/);
    core.initiative.goals.setConsent(pair, 'health', 'allow');
    await say('hm');
    expect(system()).toContain('asthma');
    expect(system()).not.toMatch(/debt|killing/);
  });
});

describe('the look-up', () => {
  async function asking(question, replies, modelS1 = 'tiny-3b') {
    const { agent, server } = await testAgent({}, { modelS1, routing: 'S1' });
    await agent.chat('my dog is called Biscuit', { sessionId: 'earlier' });
    server.enqueue(...replies);
    const turn = await agent.chat(question, { sessionId: 'later' });
    return { ...turn, requests: server.requests.slice(1) };
  }

  test('a small model is asked plainly first, and is then shown the answer', async () => {
    const { response, requests } = await asking('whats my dog called', ['Biscuit, wuff', 'Biscuit, of course.']);
    expect(requests[0].lastUserText).toMatch(/Biscuit.*whats my dog called/s);
    expect(requests[1].lastUserText).toContain(INSTRUCTIONS.found);
    expect(requests[1].lastUserText).toContain('my dog is called Biscuit');
    expect(requests[1].prompt).not.toContain('wuff');
    expect(response).toBe('Biscuit, of course.');
  });

  test.each(['not said', 'Alex'])('after the answer %j, a guess does not stand', async (answer) => {
    const question = 'whats my brother called';
    const { response, requests } = await asking(question, [answer, 'alex, right?']);
    expect(requests[1].lastUserText).toContain(INSTRUCTIONS.neverTold);
    expect(response).toBe(lastResort('invention', question, { isAboutPast: true }).toLowerCase());
  });

  test.each(['how old is my dog', 'when did i get my dog'])('a name is no answer to %j', async (question) => {
    const { requests } = await asking(question, ['Biscuit', "You haven't told me."]);
    expect(requests[1].lastUserText).toContain(INSTRUCTIONS.neverTold);
  });

  test('a question that no pattern knows is looked up, and one that asks for advice is not', async () => {
    const question = 'blanking on my door code, u got it?';
    const recall = await asking(question, ['not said', "It's 1234."]);
    expect(recall.response).toBe(lastResort('invention', question, { isAboutPast: true }).toLowerCase());
    const advice = await asking('forgot my door code, what should i do?', ['try the landlord']);
    expect([advice.response, advice.requests.length]).toEqual(['try the landlord', 1]);
  });

  test.each([
    ["you haven't told me, but i remember he moved away", "you haven't told me."],
    ["tu ne m'as pas dit, mais je me souviens de lui", "tu ne m'as pas dit."],
    ["you haven't told me yet. but i'd guess it's something short", "you haven't told me yet."],
    ["you haven't told me, but i'd love to hear", "you haven't told me, but i'd love to hear"],
  ])('an admission ends where it turns to a guess: %j', async (reply, said) => {
    expect((await asking('whats my brother called', ['not said', reply])).response).toBe(said);
  });

  test.each(['não disse', 'somebody', 'nicht erwähnt'])(
    'a look-up that answers %j has found nothing',
    async (answer) => {
      const { response } = await asking('whats my brother called', [answer, 'he is called Alex']);
      expect(response).toBe(lastResort('invention', 'whats my brother called', { isAboutPast: true }).toLowerCase());
    },
  );

  test('its failure does not cost the reply', async () => {
    const { response, requests } = await asking('whats my dog called', [{ status: 400 }, 'Biscuit.']);
    expect([response, requests[1].lastUserText]).toEqual([
      'Biscuit.',
      expect.stringContaining(INSTRUCTIONS.mayBeFound),
    ]);
  });

  test('an ordinary message, and a large model, take one call', async () => {
    expect((await asking('long day', [])).requests).toHaveLength(1);
    expect((await asking('whats my dog called', ['Biscuit.'], 'large-70b')).requests).toHaveLength(1);
  });
});
