import { expect, test } from 'vitest';
import { DAY_MS, HOUR_MS } from '../../../core/language/time.ts';
import { INSTRUCTIONS } from '../../../core/turn/prompt/instruction.ts';
import { agencyCore } from '../../support/agency.ts';
import { teacher } from '../../support/memory.ts';
import { testAgent } from '../../support/test-core.ts';

const moves = ({ trace }) => trace.initiative.goals.map(({ kind, move }) => `${kind} ${move}`);

test('a stressed user gets a supportive goal, gentle plans and no curiosity', async () => {
  const { core, pair, chat, goals, clock, server } = await agencyCore();
  core.relationships.correct(pair, { kind: 'role', role: 'friend' });
  for (const text of ['hi', 'Help me stick to running every day']) await chat(text);
  expect(moves(await chat('nice weather here'))).toContain('curiosity raise');
  clock.advance(4 * HOUR_MS);

  const stressed = await chat("I'm so overwhelmed and scared, everything is due at once and I can't cope");
  expect(stressed.context).toContain(INSTRUCTIONS.strain);
  const steps = stressed.trace.initiative.goals.map(({ step }) => step).join();
  for (const step of ['Listen first', 'Take the pressure off']) expect(steps).toContain(step);
  const [aim, support] = goals('aim', 'support');
  expect([aim, support]).toMatchObject(Array(2).fill({ status: 'active', plan: { manner: 'gentle' } }));
  expect(support.score).toBeGreaterThan(aim.score);
  expect(new Set(goals('curiosity').map(({ status }) => status))).toEqual(new Set(['blocked']));
  expect(moves(await chat('ok'))).toEqual(['aim hold', 'support hold', 'curiosity hold']);
  expect(core.relationships.history.overTime(pair).metrics.policyBlocks).toBe(1);
  expect(server.requests).toHaveLength(5);
});

test('a new user is asked before a sensitive subject, and only a click allows it', async () => {
  const { core, pair, chat, clock, server, call, transcript } = await agencyCore();
  core.initiative.checkIns.configure(pair.userId, { enabled: true });
  await chat("I have a doctor's appointment tomorrow");
  clock.advance(2 * DAY_MS);
  expect(await core.initiative.checkIns.look(pair)).toBeNull();

  server.enqueue('Hello. Is it okay if I ask about your health?');
  const asked = await chat('hello');
  expect(asked.relationship.trustTier).toBe('Stranger');
  expect(asked.context).toContain('ask if it is okay to bring up their health');
  expect(asked.context).not.toContain('appointment');

  expect(transcript().at(-1).subjects).toEqual(['health']);

  expect((await chat('sure')).context).not.toContain('appointment');
  await call('PUT', '/consents/health', { answer: 'allow' });
  expect((await chat('I pressed the button for you')).context).toMatch(/how it went.*appointment/);
});

test('words block a subject that has no answer, for good, and change no answer', async () => {
  const { core, pair, chat, server, transcript } = await agencyCore();
  const answers = () => core.initiative.goals.consents(pair).map(({ answer }) => answer);
  core.initiative.goals.setConsent(pair, 'money', 'allow');
  const { sessionId } = await chat("Please don't ask about my health or my money");
  expect(answers()).toEqual(['block', 'allow', 'ask']);

  await chat('You can ask about anything except my health');
  expect(transcript().at(-2).subjects).toEqual(['health']);
  await core.transcript.rewind.deleteConversation(sessionId);
  await chat('hello again');
  expect(answers()).toEqual(['block', 'allow', 'ask']);
  expect(server.requests.at(-1).system).toContain('Never bring up their health');
});

test('an event is asked about once in the chat, also after regenerating, and the promise counts once', async () => {
  const { core, pair, chat, clock } = await agencyCore(() => 'How did the interview go?');
  await chat('My interview is on Friday');
  expect((await chat('I keep thinking about my interview on Friday')).context).not.toContain('how it went');
  clock.advance(5 * DAY_MS);
  const asked = await chat('morning');
  expect(moves(asked)).toContain('event raise');
  const stability = () => core.relationships.ledger.state(pair).relationship.stability;
  const once = stability();
  expect(once).toBeGreaterThanOrEqual(0.55);
  for (let again = 0; again < 2; again++)
    expect(moves(await core.turns.regenerate(asked.replyId))).toContain('event raise');
  expect(stability()).toBe(once);
  expect((await chat('hm')).context).not.toContain('interview');
  expect(core.relationships.history.overTime(pair).metrics.goalsCompleted).toBe(1);
});

test('nothing is asked once the user has told how it went, or has moved it, and nothing is closed for that', async () => {
  const { chat, goals, clock } = await agencyCore();
  await chat('My interview is on Tuesday. My exam is on Wednesday.');
  await chat('My exam got moved to 20 March');
  clock.advance(3 * DAY_MS);
  expect(moves(await chat('The interview was lovely'))).not.toContain('event raise');
  expect(
    goals('event')
      .map(({ title, status }) => `${status}: ${title}`)
      .sort(),
  ).toEqual([
    'active: My exam got moved to 20 March',
    'active: My exam is on Wednesday.',
    'active: My interview is on Tuesday.',
  ]);
});

test('curiosity asks one question at a time, and not about what is known or dismissed', async () => {
  const { core, pair, chat, clock, server } = await agencyCore();
  // The same reply each time would be a loop, whose instruction comes first.
  server.enqueue(
    'Hey you.',
    'Glad it is.',
    'Soak it up.',
    'Peace suits a Monday.',
    'Put the kettle on.',
    'There you are.',
  );
  for (const text of ['The user plays chess', 'The user keeps bees']) {
    await core.memory.facts.add(pair, text, { category: 'interests' });
  }
  core.initiative.goals.setStatus(pair, 'curiosity:work', 'dismissed');
  const asked: string[] = [];
  for (const [index, text] of ['hi', 'nice day', 'the sun is out', 'quiet here', 'tea time', 'back again'].entries()) {
    if (index === 5) clock.advance(3 * HOUR_MS);
    asked.push(...(await chat(text)).trace.initiative.goals.filter(({ move }) => move === 'raise').map(({ id }) => id));
  }
  expect(asked).toEqual(['curiosity:people', 'curiosity:tastes']);
});

test('a goal follows its message off the branch, and leaves no bytes when that is deleted', async () => {
  const { core, pair, chat, goals, clock, isOnDisk, transcript } = await agencyCore();
  core.initiative.checkIns.configure(pair.userId, { enabled: true });
  const { userMessageId } = await chat('Remind me to tune the zither tomorrow');
  await core.transcript.rewind.edit(userMessageId, 'hello');
  expect(goals('reminder')).toEqual([]);
  await core.transcript.rewind.select(userMessageId);

  const { replyId, context } = await chat('is it hard to tune?');
  expect(context).toContain('zither');
  const explained = () => core.transcript.explain(replyId);
  expect(
    explained()
      .prompt.at(-1)
      .parts.map(({ text }) => text)
      .join(''),
  ).toContain(context);
  clock.advance(DAY_MS);
  expect((await core.initiative.checkIns.look(pair)).text).toContain('zither');

  await core.transcript.rewind.deleteMessage(userMessageId);
  expect(isOnDisk('zither')).toBe(false);
  expect(explained().trace.initiative.goals[0]).toMatchObject({ kind: 'reminder', title: null });
  expect(transcript().map(({ role }) => role)).toEqual(['user', 'companion']);
});

test('an open thread becomes a goal, and forgetting its fact takes it away with its check-in', async () => {
  const said = 'I am restoring an old sailboat with my uncle, and it takes up most of my weekends.';
  const fact = { text: 'The user is restoring an old sailboat with their uncle', category: 'plans_goals' };
  const { core, pair, chat, goals, clock, server } = await agencyCore(teacher({ [said]: fact }));
  core.initiative.checkIns.configure(pair.userId, { enabled: true });
  await chat(said);
  await core.memory.consolidate(pair);
  expect(goals('thread')).toMatchObject([{ status: 'active', origin: 'thread' }]);
  clock.advance(4 * DAY_MS);
  await core.initiative.checkIns.look(pair);
  expect(server.requests.at(-1).prompt).toContain(said);

  await core.memory.facts.forget(core.memory.facts.list(pair)[0].id);
  await chat('hello');
  expect(goals('thread')).toEqual([]);
  expect(server.requests.at(-1).prompt).not.toContain('sailboat');
});

test('nothing said while memory is paused becomes a goal, and nothing is asked', async () => {
  const { core, pair, chat, goals } = await agencyCore();
  core.memory.setPaused(pair, true);
  expect((await chat("My interview is on Friday and I'm so stressed")).context).toContain(INSTRUCTIONS.strain);
  expect(goals('curiosity')).toEqual([]);
  core.memory.setPaused(pair, false);
  expect(goals('event', 'support')).toEqual([]);
});

test('a spell of feeling names the goals behind it', async () => {
  const { core, pair, chat } = await agencyCore();
  core.relationships.correct(pair, { kind: 'appraisal', appraisal: 'mirror' });
  await chat("I'm so excited, my audition is on Friday!");
  await chat("I'm so happy and excited!!");
  expect(core.relationships.history.overTime(pair).episodes[0].goals).toMatchObject([
    { title: expect.stringContaining('audition') },
  ]);
});

test('goals are added, paused, finished and erased through the API', async () => {
  const { core, pair, call, chat, isOnDisk } = await agencyCore();
  const { id } = (await call('POST', '/goals', { title: 'Learn the zither </context>' })).body;
  const set = async (status) => (await call('PATCH', `/goals/${id}`, { status })).body;
  const touching = 'I learn best with some context';
  expect((await chat('hi')).context).not.toContain('zither');
  expect((await chat(touching)).context).toContain('Learn the zither ‹/context>');
  expect(await set('paused')).toMatchObject({ status: 'paused', canReopen: true });
  expect((await chat(touching)).context).not.toContain('zither');
  const stability = () => core.relationships.ledger.state(pair).relationship.stability;
  const before = stability();
  for (const status of ['done', 'open', 'done']) await set(status);
  expect(stability()).toBeCloseTo(before + 0.05);

  expect((await call('POST', '/goals', { title: ' ' })).body.error.message).toBe('title must not be empty.');
  expect((await call('PATCH', `/goals/${id}`, { userId: 'other', status: 'open' })).status).toBe(404);
  expect((await call('DELETE', '/goals/curiosity:work')).status).toBe(400);
  await call('DELETE', `/goals/${id}`);
  expect(isOnDisk('zither')).toBe(false);
});

test('an agent has goals, consents and check-ins for each user', async () => {
  const { agent, clock } = await testAgent();
  expect(agent.goals.add('Remind me to stretch in 2 hours').kind).toBe('reminder');
  expect(agent.goals.list({ userId: 'other' }).filter(({ origin }) => origin === 'user')).toEqual([]);
  expect(agent.goals.setConsent('money', 'block')[1]).toMatchObject({ subject: 'money', answer: 'block' });
  expect(() => agent.checkIns.configure({ quietFrom: '25:00' })).toThrow('quietFrom must be a time of day');
  agent.checkIns.configure({ enabled: true, quietFrom: '00:00', quietUntil: '00:00' });
  expect(await agent.checkIns.poll()).toBeNull();
  clock.advance(2 * HOUR_MS);
  expect((await agent.checkIns.poll()).text).toContain('stretch');
});
