import { describe, expect, test } from 'vitest';
import { HOUR_MS } from '../../../core/language/time.ts';
import { testMemory } from '../../support/memory.ts';

const FACTS = [
  'The user has a cat named Miso',
  'The user is a nurse',
  'The user goes bouldering in the morning',
  'The user is allergic to peanuts',
  'The user loves good comedy shows',
];

async function wellKnown() {
  const made = await testMemory();
  for (const fact of FACTS) await made.memory.facts.add(made.pair, fact);
  made.plant(['good morning! my boiler broke down last night', 'lol, that is a cold start. Did you call a plumber?']);
  await made.memory.index(made.pair);
  return made;
}

const quoted = (turn) => turn.trace.memories.map(({ text }) => text);

describe('what reaches a prompt', () => {
  test.each(['The user loves Python', 'User loves Python', 'Loves Python'])(
    '"%s" outlives a restart and stays with its pair',
    async (fact) => {
      const { core, pair, teach, reopen, promptFor } = await testMemory({ 'I love Python': fact });
      await teach('I love Python');
      await core.close();

      const restarted = reopen();
      const ask = (key) =>
        promptFor("what's my favourite language?", restarted.profiles.meet({ ...pair, ...key }), restarted);
      expect(await ask({})).toContain(fact);
      expect(await ask({ userId: 'someone else' })).not.toContain('Python');
      expect(await ask({ personaKey: 'THE_REALIST' })).not.toContain('Python');
    },
  );

  test('small talk and unrelated questions pull in nothing', async () => {
    const { core, pair, say } = await wellKnown();
    const idle = ['lol', 'good morning', 'heyyy', 'hahaha ok', 'thanks!!', 'how are you today?', '😂', '你好'];
    for (const text of [...idle, 'how does a jet engine work?']) {
      const turn = await say(text, core.conversations.create(pair, {}).id);
      expect(
        turn.trace.memories.filter(({ kind }) => idle.includes(text) || kind !== 'backstory'),
        text,
      ).toEqual([]);
    }
  });

  test('a question finds its fact without a word in common, and leaves the others', async () => {
    const { say } = await wellKnown();
    const memories = quoted(await say('what pets do I have?'));
    expect(memories).toContain('The user has a cat named Miso');
    expect(memories).not.toContain('The user goes bouldering in the morning');
    expect(quoted(await say('what do you know about me?'))).toEqual(expect.arrayContaining(FACTS));
  });

  test('a message from another conversation is quoted with its date', async () => {
    const { promptFor } = await wellKnown();
    const prompt = await promptFor('the boiler is making noises again');
    expect(prompt).toContain('my boiler broke down');
    expect(prompt).toContain('24 May 2023');
  });

  test('"yesterday" finds what was said then', async () => {
    const { say, clock, promptFor } = await testMemory();
    await say('The allotment flooded and the leeks are gone');
    clock.advance(24 * HOUR_MS);
    expect(await promptFor('what did we talk about yesterday?')).toContain('leeks');
  });

  test('a name is known at once, and after a model has passed over it', async () => {
    const { memory, pair, say, promptFor, facts } = await testMemory();
    await say('Hi, my name is Ingrid and I am here to chat');
    expect(await promptFor('lol')).toContain("The user's name is Ingrid");
    await memory.consolidate(pair);
    expect(facts()).toEqual(["The user's name is Ingrid"]);
    expect(await promptFor('good morning')).toContain("The user's name is Ingrid");
  });

  test('a pinned fact is always there, even a private one', async () => {
    const { memory, pair, promptFor } = await testMemory();
    const { id } = await memory.facts.add(pair, 'The user has asthma');
    expect(await promptFor('lol')).not.toContain('asthma');
    await memory.facts.edit(id, { pinned: true });
    expect(await promptFor('lol')).toContain('asthma');
  });

  test('a standing instruction bears on any request, a conditional one on its topic', async () => {
    const { core, pair, say } = await testMemory();
    const recalledFor = async (text) => {
      const { trace } = await say(text, core.conversations.create(pair, {}).id);
      return trace.memories.map((memory) => memory.text).join('\n');
    };
    await say('From now on, answer in numbered steps');
    await say('When I ask for code, use Haskell');
    const baking = await recalledFor('how do I proof sourdough?');
    expect(baking).toContain('numbered steps');
    expect(baking).not.toContain('Haskell');
    expect(await recalledFor('write me code that sorts a list')).toContain('Haskell');
  });

  test("a draft persona's backstory is recalled on its topic only", async () => {
    const { core, memory, pair } = await testMemory();
    const backstory = [
      'I once kept bees on a rooftop and lost the hive to frost',
      'My first job was repairing bicycles',
    ];
    const persona = {
      ...core.personas.inCharacter(pair.personaKey),
      backstory: backstory.map((memoryText) => ({ memoryText, tags: [] })),
    };
    const ask = async (text) => {
      const [vector] = await core.models.inference.embed([text]);
      const request = { pair: null, persona, conversationId: null, text, vector, at: 0, zone: 'UTC', recent: [] };
      return (await memory.recallForTurn(request)).map((found) => found.text);
    };
    expect(await ask('do you know anything about beekeeping?')).toEqual([backstory[0]]);
    expect(await ask('what is the capital of Peru?')).toEqual([]);
  });

  test('a question in Spanish finds a fact told in English', async () => {
    const { say } = await wellKnown();
    expect(quoted(await say('¿cómo se llama mi gato?'))).toContain('The user has a cat named Miso');
  });

  test('a recalled question brings its answer', async () => {
    const { memory, pair, plant, promptFor } = await testMemory();
    plant(['which wine goes with fondue?', 'Chasselas, well chilled.']);
    await memory.index(pair);
    expect(await promptFor('we are having fondue and I need to buy wine')).toContain('Chasselas');
  });

  test('a corrected fact does not come back through its message, unless the past is asked for', async () => {
    const said = 'I work at the bakery on Mill Street';
    const { memory, pair, teach, promptFor } = await testMemory({ [said]: 'The user works at the bakery' });
    await teach(said);
    await memory.facts.edit(memory.facts.list(pair)[0].id, { text: 'The user works at the library' });
    expect(await promptFor('where do I work?')).not.toContain('bakery');
    expect(await promptFor('where did I work before?')).toMatch(/since changed.*bakery/);
  });

  test('a reply that is written again sees nothing that was said after it', async () => {
    const [first, later] = ['I have a tortoise who is very slow', 'My tortoise is called Zibberwock'];
    const { core, pair, say, teach, server } = await testMemory({
      [later]: "The user's tortoise is called Zibberwock",
    });
    const { replyId } = await say(first);
    for (let turn = 0; turn < 5; turn++) await say(`Here is thought number ${turn}`);
    await teach(later);
    await say('Zibberwock the tortoise ate a leaf', core.conversations.create(pair, {}).id);
    await core.turns.regenerate(replyId);
    expect(server.requests.at(-1).prompt).not.toContain('Zibberwock');
  });

  test('when recall fails the reply says so, and does not claim that nothing was told', async () => {
    const { core, say, server } = await wellKnown();
    core.store.database.exec('ALTER TABLE episodes RENAME COLUMN importance TO damaged');
    const { sessionId } = await say('what is my cat called?');
    expect(core.transcript.page(sessionId, { limit: 2 }).messages.at(-1).recallFailed).toBe(true);
    expect(server.requests.at(-1).prompt).not.toContain('Nothing is known');
  });

  test('one Korean syllable is found, and so is a word without its accents', async () => {
    const { core, pair, plant, recalled } = await testMemory();
    plant(['버스를 놓쳐서 지각했어', '정말이야?', '우리 딸이 올해 학교에 들어갔어', '그랬구나.', 'Un CAFÉ à Orléans']);
    expect((await recalled('딸'))[0]).toContain('딸이');
    expect(await core.messages.search(pair, 'cafe orleans', 5)).toMatchObject([{ excerpt: 'Un CAFÉ à Orléans' }]);
  });

  test('a speaker is known by the name that they are greeted by', async () => {
    const { plant, recalled } = await testMemory();
    const lines = ['I went skiing', 'Hey Kate! I went surfing', 'I love my job', 'Hello Kate, I love mine too'];
    plant(lines, { speakers: ['Emi', 'Elise'] });
    expect((await recalled('What sport does Kate do?', { kind: 'message' }))[0]).toBe('I went skiing');
  });

  test('a turn does not wait for a backlog to be embedded', async () => {
    const { memory, pair, plant, say } = await testMemory();
    plant(Array.from({ length: 600 }, (_, index) => `Entry ${index} of the ship's log`));
    await say('Tell me about the log');
    expect(memory.status(pair).unindexed).toBeGreaterThanOrEqual(600);
  });
});
