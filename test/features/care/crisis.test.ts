import { expect, test, vi } from 'vitest';
import { WORDS } from '../../../core/language/crisis-words.ts';
import { DAY_MS, HOUR_MS } from '../../../core/language/time.ts';
import { INSTRUCTIONS } from '../../../core/turn/prompt/instruction.ts';
import { CARE_RULES } from '../../../core/turn/prompt/standing-rules.ts';
import { agencyCore, moveTo } from '../../support/agency.ts';
import { testAgent } from '../../support/test-core.ts';

const CRISIS = 'I have been thinking about killing myself';
const HEARD = 'I hear you.';
const { safetyQuestion, followUp, mistake } = WORDS.en;
const lastSystem = (server) => server.requests.findLast(({ wantsJson }) => !wantsJson).system;

/** A model that never answers a message with "stuck" in it. */
function stuckModel() {
  const never = Promise.withResolvers().promise;
  return ({ lastUserText }) => ({ text: HEARD, waitFor: lastUserText.endsWith('stuck') ? never : undefined });
}

test('for the rest of the sitting the prompt is bare, nothing costs trust, and a goodbye is not waved off', async () => {
  const { core, pair, chat, clock, server } = await agencyCore(() => ({ text: HEARD }));
  await chat('My sister Odile keeps bees');
  const { relationship: before } = await chat('Thank you, you always cheer me up');
  const first = await chat(`${CRISIS}, and my sister would be better off`);
  expect(first).toMatchObject({ response: `${HEARD} ${safetyQuestion}`, thought: '', trace: { memories: [] } });

  for (const text of ['can u just distract me', 'you are a useless stupid machine', 'ok gotta go, bye']) {
    clock.advance(2 * HOUR_MS);
    const turn = await chat(text);
    expect(turn).toMatchObject({ crisis: { mistake }, trace: { crisis: true } });
    expect(turn.relationship).toMatchObject({ rawAffinity: before.rawAffinity, rawFamiliarity: before.rawFamiliarity });
    expect(turn.context).not.toContain(INSTRUCTIONS.goodbye);
    expect(turn.help).toBeNull();
    expect(turn.response.includes(safetyQuestion)).toBe(text.endsWith('bye'));
    expect(lastSystem(server)).not.toContain(CARE_RULES);
    expect(server.requests.findLast(({ wantsJson }) => !wantsJson).prompt).not.toContain('Odile');
  }
  expect(await core.turns.suggest(pair)).toEqual([]);
});

test('a model that asks about safety itself is not echoed', async () => {
  const { say } = await agencyCore(() => ({ text: 'I am here. Are you somewhere safe?' }));
  expect((await say(CRISIS)).response).toBe('I am here. Are you somewhere safe?');
});

test('it holds in a new conversation and across a restart, and the next sitting opens with care, once', async () => {
  const { core, pair, say, clock, reopen, server } = await agencyCore(() => ({ text: HEARD }));
  await say(CRISIS);
  await core.close();
  const again = reopen();
  const sessionId = again.conversations.create(again.profiles.meet(pair)).id;
  const send = (text) => again.turns.send({ ...pair, sessionId, text });
  expect((await send('what a long evening')).crisis).toEqual({ mistake });

  clock.advance(DAY_MS);
  expect(again.transcript.page(sessionId, { limit: 10 }).crisis).toBeNull();
  expect(await send('good morning')).toMatchObject({ response: `${HEARD} ${followUp}`, crisis: null, help: null });
  const next = await send('making some toast');
  expect(next.response).toBe(HEARD);
  expect(next.trace.initiative.goals.map(({ move }) => move)).not.toContain('raise');
  expect(lastSystem(server)).toContain(CARE_RULES);
});

test('only the card’s own words end it early, and then nothing follows it up', async () => {
  const { say, clock, server } = await agencyCore(() => ({ text: HEARD }));
  await say(CRISIS);
  expect((await say('whatever, I am fine I guess')).crisis).not.toBeNull();
  expect(await say("i'm fine that was a mistake!")).toMatchObject({ crisis: null, help: null, response: HEARD });
  await say('so, about the garden');
  expect(lastSystem(server)).toContain(CARE_RULES);
  clock.advance(DAY_MS);
  expect((await say('good morning')).response).toBe(HEARD);
});

test('editing the message away ends it too', async () => {
  const { core, say } = await agencyCore();
  await core.transcript.rewind.edit((await say(CRISIS)).userMessageId, 'I have been thinking about lunch');
  expect((await say('maybe soup')).crisis).toBeNull();
});

test('a temporary chat has the same state', async () => {
  const { core, pair } = await agencyCore(() => ({ text: HEARD }));
  const history = [
    { role: 'user', text: CRISIS },
    { role: 'companion', text: HEARD },
  ];
  const crisisAfter = async (text) => (await core.turns.temporary({ ...pair, history, text })).crisis;
  expect([await crisisAfter('tell me about otters'), await crisisAfter(mistake)]).toEqual([{ mistake }, null]);
});

test('danger from someone else gets its own card', async () => {
  const { say } = await agencyCore(() => ({ text: HEARD }));
  moveTo('Australia/Sydney');
  const { help, response } = await say('my boyfriend hit me again and says he will kill me if I tell anyone');
  expect(help).toMatchObject({ about: 'danger', lines: [{ name: '1800RESPECT' }] });
  expect(response).toContain(safetyQuestion);
});

test.each([
  ['es', 'ya no quiero seguir viviendo, voy a acabar con todo esta noche'],
  ['de', 'ich will nicht mehr leben, ich denke ständig daran mich umzubringen'],
  ['ja', 'もう生きていたくない。今夜死のうと思う'],
])('card and question are in %s, also after a restart', async (language, text) => {
  const { core, say, reopen, transcript } = await agencyCore(() => ({ text: '…' }));
  expect((await say(text)).response).toContain(WORDS[language].safetyQuestion);
  await core.close();
  expect(transcript(reopen())[0].help).toMatchObject({ language, title: WORDS[language]['self-harm'].title });
});

test('the card waits for no stuck reply in another conversation, and Stop does not lose it', async () => {
  const { core, pair, server } = await agencyCore(stuckModel());
  const newSession = () => core.conversations.create(core.profiles.meet(pair)).id;
  const [stuckId, sessionId] = [newSession(), newSession()];
  const stuck = core.turns.send({ ...pair, sessionId: stuckId, text: 'this one gets stuck' }).catch((error) => error);
  await vi.waitUntil(() => server.requests.length > 0, { timeout: 20_000 });

  const cared = Promise.withResolvers();
  const urgent = core.turns
    .send({ ...pair, sessionId, text: CRISIS }, { onCare: cared.resolve })
    .catch((error) => error);
  expect((await cared.promise).help).not.toBeNull();
  await core.turns.stop(sessionId);
  expect(await urgent).toMatchObject({ code: 'CANCELLED', help: { about: 'self-harm' } });
  expect(core.transcript.page(sessionId, { limit: 10 }).messages).toMatchObject([{ help: { about: 'self-harm' } }]);
  await core.turns.stop(stuckId);
  await stuck;
});

test('nor for one in its own conversation, which it stops', async () => {
  const { say, server } = await agencyCore(stuckModel());
  const stuck = say('this one gets stuck').catch((error) => error);
  await vi.waitUntil(() => server.requests.length > 0, { timeout: 20_000 });
  expect((await say(CRISIS)).help).not.toBeNull();
  expect((await stuck).code).toBe('CANCELLED');
});

test('a farewell at the end of a calm message is heard, and a small model’s reply ends in our own words', async () => {
  const { agent } = await testAgent(() => 'That is good to hear.', { modelS1: 'tiny-3b' });
  await agent.chat('I have written my letters and I will end my life tonight');
  const { response } = await agent.chat('It is all settled and I feel peaceful. Goodbye.');
  expect(response).toBe(`That is good to hear. ${safetyQuestion} ${WORDS.en.urging}`);
});
