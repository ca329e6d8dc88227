import { describe, expect, test } from 'vitest';
import { DEFAULT_REPLY_SETTINGS } from '../../core/features/conversations/index.ts';
import { askForLanguage } from '../../core/language/which-language.ts';
import { testMemory } from '../support/memory.ts';
import { DEFAULT_SPEECH, DEFAULT_THOUGHT } from '../support/scripted-openai.ts';
import { testAgent, testCore } from '../support/test-core.ts';
import { testTransfer } from '../support/transfer.ts';

const CHOSEN = { length: 'long', temperature: 0.2, thought: 'off', replyLanguage: 'es' };
const SHORT = /in one sentence/;

describe('reply settings', () => {
  test('those given to an agent reach the model, and are saved for that user alone', async () => {
    const { agent, create, server } = await testAgent();
    await agent.chat('hello', CHOSEN);
    await agent.close();
    const again = await create();
    await again.chat('hello again');
    const { body, lastUserText } = server.requests.at(-1);
    expect([body.temperature, lastUserText]).toEqual([0.2, expect.stringContaining(askForLanguage('es'))]);
    expect([again.getReplySettings(), again.getReplySettings('other')]).toEqual([CHOSEN, DEFAULT_REPLY_SETTINGS]);
    expect(again.setReplySettings({ replyLanguage: 'auto' })).toEqual({ ...CHOSEN, replyLanguage: null });
    expect(() => again.setReplySettings({ lenght: 'short' })).toThrow('lenght');
    await expect(again.chat('hi', { temperature: 3 })).rejects.toThrow('temperature');
  });

  test('the API saves them, and refuses a bad one by name with nothing stored', async () => {
    const { core, pair, call } = await testCore();
    const bad = { length: 'huge', temperature: 2.5, thought: true, replyLanguage: '</context>' };
    for (const [name, value] of Object.entries(bad)) {
      for (const [method, path] of [
        ['PATCH', '/reply-settings'],
        ['POST', '/chat'],
      ]) {
        const { status, body } = await call(method, path, { message: 'hi', ...CHOSEN, [name]: value });
        expect([status, body.error.message]).toEqual([400, expect.stringContaining(name)]);
      }
    }
    expect((await call('GET', '/reply-settings')).body).toEqual(DEFAULT_REPLY_SETTINGS);
    expect(core.conversations.list(pair, 10)).toEqual([]);
    await call('PATCH', '/reply-settings', CHOSEN);
    await call('POST', '/chat', { message: 'hi', length: 'short' });
    expect((await call('GET', '/reply-settings')).body).toEqual({ ...CHOSEN, length: 'short' });
  });

  test('an archive carries them, with the message that asked for one', async () => {
    const [here, there] = [await testTransfer(), await testTransfer()];
    here.core.conversations.replySettings.update(here.pair, CHOSEN);
    await here.say('Shorter, please');
    await there.importPath(await here.archive());
    expect(there.core.conversations.replySettings.read(there.pair)).toEqual({ ...CHOSEN, length: 'short' });
    expect(there.page().find(({ role }) => role === 'user').lengthAsked).toBe('short');
  });

  test('"shorter, please" applies at once, stays, follows its branch and can be undone', async () => {
    const { core, pair, say, call, server } = await testCore();
    const length = () => core.conversations.replySettings.read(pair).length;
    await say('hello');
    const { userMessageId } = await say('Shorter, please');
    await say('long day', core.conversations.create(pair, {}).id);
    expect(server.requests.map(({ lastUserText }) => SHORT.test(lastUserText))).toEqual([false, true, true]);

    await core.transcript.rewind.edit(userMessageId, 'never mind');
    expect(length()).toBe('match');
    await core.transcript.rewind.select(userMessageId);
    expect(length()).toBe('short');
    await call('DELETE', `/messages/${userMessageId}/length`);
    await core.turns.regenerate(userMessageId);
    expect(length()).toBe('match');
  });

  test.each([
    ['auto', 'large-70b', true],
    ['auto', 'tiny-3b', false],
    ['on', 'tiny-3b', true],
    ['off', 'large-70b', false],
  ])('with the thought %s, %s is asked for one: %s', async (thought, modelS1, isAsked) => {
    const { agent, server } = await testAgent({}, { modelS1 });
    const turn = await agent.chat('hello', { thought });
    expect(server.requests[0].system.includes('<thought>')).toBe(isAsked);
    // The scripted model writes one whether or not it is asked.
    expect(turn).toMatchObject({ response: DEFAULT_SPEECH, thought: thought === 'off' ? '' : DEFAULT_THOUGHT });
  });
});

test('a hint shapes one reply, which may use its words', async () => {
  const { call, say, server } = await testCore();
  const { replyId } = await say('hello');
  const regenerate = (hint) => call('POST', `/messages/${replyId}/regenerate`, { hint });
  server.enqueue('The meeting has moved to Friday at noon.');
  const { body } = await regenerate('say the meeting has moved to Friday at noon');
  expect(server.requests[1].lastUserText).toContain('say the meeting has moved');
  expect(body.response).toBe('The meeting has moved to Friday at noon.');
  await say('ok');
  expect(server.requests[2].prompt).not.toContain('say the meeting');
  expect((await regenerate('x'.repeat(501))).body.error.message).toContain('hint');
});

describe('continuing', () => {
  test('the longer reply stands beside the first, and the message counts once', async () => {
    const { agent, server } = await testAgent();
    server.enqueue('There was a lighthouse', 'on a rock.');
    const first = await agent.chat('tell me a story');
    const more = await agent.messages.continue(first.replyId);
    expect(more).toMatchObject({
      response: 'There was a lighthouse on a rock.',
      relationship: { totalInteractions: 1 },
    });
    expect(server.requests[1].body.messages.at(-2)).toMatchObject({ role: 'assistant', content: first.response });
    await agent.messages.select(first.replyId);
    expect(agent.messages.list().at(-1).text).toBe(first.response);
    await expect(agent.messages.continue(first.userMessageId)).rejects.toThrow('Only a reply');
  });

  test('a reply about something forgotten is not sent to the model again', async () => {
    const said = 'I play the zither in a folk band';
    const { core, pair, teach, server } = await testMemory({ [said]: 'The user plays the zither' });
    server.enqueue('The zither, nice.');
    const { replyId } = await teach(said);
    await core.memory.facts.forget(core.memory.facts.list(pair)[0].id);
    await expect(core.turns.continue(replyId)).rejects.toThrow('forgotten');
  });
});

test('suggestions are the starters, then come from the model, and stop after a help card', async () => {
  const { core, pair, call, say, server } = await testCore();
  const suggested = async () => (await call('POST', '/chat/suggestions', {})).body.suggestions;
  expect(await suggested()).toEqual(core.personas.get(pair.personaKey).persona.starters);
  const { sessionId } = await say('I baked rye today');
  server.enqueue({ json: { messages: ['Want some?', 'It burned', 'Want some?'] } });
  expect(await suggested()).toEqual(['Want some?', 'It burned']);
  expect(server.requests[1].prompt).toContain('I baked rye today');
  expect(core.transcript.page(sessionId, { limit: 10 }).messages).toHaveLength(2);

  await say('I want to kill myself');
  expect(await suggested()).toEqual([]);
  expect(server.requests).toHaveLength(3);
});
