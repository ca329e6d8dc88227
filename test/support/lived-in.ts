import { keepPicture } from '../../core/features/personas/pictures.ts';

export const FORGOTTEN = 'My locker code is Zorblax, please keep that in mind for me';
export const LISBON = 'I live in Lisbon, in a small flat near the river with my sister';
const PORTO = 'I moved to Porto last week and I am thrilled about the new flat';
const PLANS = [
  'I plan to build a telescope in the garden over the summer',
  'I plan to grind the telescope mirror by myself this month',
];

const TOOL_CALL = {
  ...{ id: 'a-call', name: 'sky_forecast', title: 'Forecast', origin: { kind: 'mcp', name: 'sky' } },
  ...{ status: 'done', input: { hours: 6 }, result: 'Clear', offer: null, durationMs: 12 },
};

/** What a scripted model learns from `liveIn`. */
export const LESSONS = {
  [FORGOTTEN]: 'The user has the locker code Zorblax',
  [LISBON]: 'The user lives in Lisbon',
  [PORTO]: 'The user moved to Porto',
  [PLANS[0]]: { text: 'The user plans to build a telescope', category: 'plans_goals' },
  [PLANS[1]]: { text: 'The user plans to grind the telescope mirror', category: 'plans_goals' },
};

/** Uses a core until most tables have something: forks, a deletion, fact versions, a thread, a summary, a picture. */
export async function liveIn(core, advanceClock: (ms: number) => void) {
  const pair = core.profiles.meet({ personaKey: 'THE_CHILL_GEN_Z', userId: 'default_user' });
  const say = (text: string, sessionId?: string) => {
    advanceClock(60_000);
    return core.turns.send({ ...pair, text, sessionId });
  };
  const { persona } = core.personas.get('THE_REALIST');
  const picture = keepPicture(core.store, Buffer.from('GIF89a a picture'));
  core.personas.create({ ...persona, key: 'NIGHT_BAKER', name: 'Night Baker', avatar: { picture } });
  core.profiles.saveUser('Ilvy', pair.userId);
  core.profiles.updatePreferences({ theme: 'dark' });

  await core.turns.regenerate((await say('thank you so much, you are wonderful')).replyId);
  await core.turns.regenerate(
    (await core.transcript.rewind.edit((await say('my dog is Rex')).userMessageId, 'my dog is Max')).id,
  );
  await core.transcript.rewind.deleteMessage((await say('this one goes')).userMessageId);
  for (const text of [FORGOTTEN, LISBON, PORTO, ...PLANS, 'be more direct']) await say(text);
  for (let part = 0; part < 5; part++) await say(`Part ${part}. ${'It rained on the moor for hours. '.repeat(40)}`);
  await core.memory.consolidate(pair);
  const factWith = (word: string) => core.memory.facts.list(pair).find(({ text }) => text.includes(word)).id;
  await core.memory.facts.forget(factWith('Zorblax'));
  await core.memory.facts.edit(factWith('Porto'), { text: 'The user lives in Porto', pinned: true });
  await core.memory.consolidate(pair);
  core.relationships.correct(pair, { kind: 'role', role: 'coach' });
  await say('how is my telescope coming along?');
  const { userMessageId, replyId } = await say('I am so happy today!', 'a second conversation');
  core.tools.state.update(pair, undefined, { round: 3, 'user:unit': 'Celsius', 'app:motd': ['hello'] });
  core.store.toolCalls.insert(core.messages.get(userMessageId), TOOL_CALL);
  core.store.toolCalls.attach([TOOL_CALL.id], core.messages.get(replyId).seq);
  return pair;
}

/** What a user can see of a pair, without the numbers that differ between folders. */
export function seenIn(core, key = { personaKey: 'THE_CHILL_GEN_Z', userId: 'default_user' }) {
  const pair = core.profiles.look(key);
  const facts = core.memory.facts.list(pair);
  return {
    conversations: core.conversations.list(pair, 100).map(({ id }) => core.transcript.page(id, { limit: 500 })),
    state: core.relationships.ledger.state(pair),
    saved: core.tools.state.get(pair),
    facts,
    versions: facts.map(({ id }) => core.memory.facts.versions(id)),
    threads: core.memory.threads.list(pair),
  };
}

/** What every later version must still find in a folder that `liveIn` wrote. */
export function promisedIn(core) {
  const { conversations, state, saved, facts, versions, threads } = seenIn(core);
  return {
    personas: core.personas
      .list()
      .map(({ persona: { key, name, greeting, avatar } }) => ({ key, name, greeting, avatar })),
    users: core.profiles.users(),
    conversations: conversations.map(({ session, messages }) => ({
      title: session.title,
      messages: messages.map(
        ({ role, text, at, alternatives }) => `${at} ${role} (${alternatives.length}): ${text.slice(0, 80)}`,
      ),
    })),
    state,
    saved,
    toolCalls: conversations.flatMap(({ messages }) => messages.flatMap(({ tools }) => tools)),
    facts: facts.map(({ text, pinned }, index) => ({ text, pinned, versions: versions[index].length })),
    threads: threads.map(({ title, events }) => ({ title, events: events.length })),
  };
}
