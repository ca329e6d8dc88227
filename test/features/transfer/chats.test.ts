import { readFileSync } from 'node:fs';
import { describe, expect, test } from 'vitest';
import { gptConversation, importFixture, jsonLines, largeGptExport, tavernChat } from '../../support/chat-files.ts';
import { testTransfer, zipOf } from '../../support/transfer.ts';

const expected = JSON.parse(readFileSync(importFixture('expected.json'), 'utf8'));
const texts = (messages) => messages.map(({ text }) => text);
const gpt = (...conversations) => JSON.stringify(conversations);

test.each(Object.keys(expected).filter((name) => expected[name].type === 'chat'))(
  '%s gives its expected result, in a preview too, and nothing more a second time',
  async (name) => {
    const { core, pair, importPath, contents, sessions, page } = await testTransfer();
    const { about: _about, warns, ...counts } = expected[name];
    const [path, empty] = [importFixture(name), await contents()];
    const preview = await core.transfer.imports.preview({ path, pair });
    expect(await contents()).toEqual(empty);
    const report = await importPath(path);
    expect(report).toMatchObject(counts);
    expect(report).toEqual(preview);
    if (warns) expect(report.warnings).not.toEqual([]);
    expect(sessions().flatMap(({ id }) => page(id))).toHaveLength(counts.messages);
    const once = await contents();
    expect(await importPath(path)).toMatchObject({ ...counts, newMessages: 0 });
    expect(await contents()).toEqual(once);
  },
);

test("a chat is named for its character: the header's, or else its only one", async () => {
  const { core, pair } = await testTransfer();
  const nameIn = async (file) => (await core.transfer.imports.preview({ path: importFixture(file), pair })).name;
  expect(await nameIn('chat-epoch-ms.jsonl')).toBe('Bramblot');
  expect(await nameIn('chat-no-header.jsonl')).toBe('Nimbrel');
  expect(await nameIn('chatgpt-fork.json')).toBeUndefined();
});

describe('a SillyTavern chat', () => {
  test('keeps swipes as alternatives, with names and dates, and is recalled at once', async () => {
    const { core, memory, pair, importPath, page } = await testTransfer();
    await importPath(importFixture('chat-spaced-date-swipes.jsonl'));
    const reply = page()[2];
    expect(reply).toMatchObject({ text: 'Then expect purple-tasting honey.', at: '2023-08-04T09:08:22.130Z' });
    expect(texts(reply.alternatives.map((id) => core.messages.get(id)))).toEqual([
      'How many plants?',
      'They will find it by noon.',
      'Then expect purple-tasting honey.',
    ]);
    const [found] = await memory.recall(pair, 'what did I plant, lavender?');
    expect(found).toMatchObject({ text: 'I planted lavender yesterday.', speaker: 'Corvin' });
  });

  const chat = tavernChat(['Grüß dich', '雲が高い 🪁']);
  const [header, ...lines] = chat.split('\n');
  test.each([
    ['UTF-16', Buffer.from(`\ufeff${chat}`, 'utf16le')],
    ['big-endian UTF-16', Buffer.from(`\ufeff${chat}`, 'utf16le').swap16()],
    ['a byte order mark and CR alone', `\ufeff\r${chat.replaceAll('\n', '\r')}`],
    ['a damaged header', [header.slice(9), ...lines].join('\n')],
    ['a very long header', [JSON.stringify({ chat_metadata: { note: 'x'.repeat(600_000) } }), ...lines].join('\n')],
    ['trailing commas', [header, `${lines[0]},`, lines[1].replace(/}$/, ',}')].join('\n')],
    ['one JSON list', `[${chat.replaceAll('\n', ',')}]`],
    ['indented objects', [header, ...lines].map((line) => JSON.stringify(JSON.parse(line), null, 2)).join('\n')],
  ])('reads the same as %s', async (_, content) => {
    const { bring, page } = await testTransfer();
    await bring(content);
    expect(texts(page())).toEqual(['Grüß dich', '雲が高い 🪁']);
  });

  test.each([
    ['UTF-16 with no mark', Buffer.from(chat, 'utf16le').swap16()],
    ['Windows-1252', Buffer.from(tavernChat(['Grüß dich']), 'latin1')],
    ['Windows-1252 far into the file', Buffer.from(tavernChat(['x '.repeat(200_000), 'Grüß dich']), 'latin1')],
  ])('is refused as %s', async (_, content) => {
    const { bring } = await testTransfer();
    await expect(bring(content)).rejects.toThrow(/not valid UTF-8 text/);
  });

  test('is ordered by line, keeps an edited swipe, and dates a message by its neighbour', async () => {
    const { bring, page } = await testTransfer();
    const edited = {
      mes: 'edited',
      swipes: ['first', 'before the edit'],
      swipe_id: 1,
      send_date: '2020-01-01T00:00:00Z',
    };
    const { warnings } = await bring(tavernChat(['one', edited, { mes: 'three', send_date: null, swipes: 'three' }]));
    expect(page().map(({ text, at, alternatives }) => [text, at.slice(0, 4), alternatives.length])).toEqual([
      ['one', '2023', 1],
      ['edited', '2020', 2],
      ['three', '2020', 1],
    ]);
    expect(warnings).toEqual([expect.stringMatching(/date.*line 4/)]);
  });

  test('that has grown adds only its new messages, and leaves a deleted one deleted', async () => {
    const { core, bring, page, sessions } = await testTransfer();
    await bring(tavernChat(['one', 'two']));
    await core.transcript.rewind.deleteMessage(page()[1].id);
    expect(await bring(tavernChat(['one', 'two', 'three', 'four']))).toMatchObject({ messages: 4, newMessages: 2 });
    expect(await bring(tavernChat(['one', 'two', 'three']))).toMatchObject({ newMessages: 0 });
    expect(texts(page())).toEqual(['one', 'three', 'four']);
    expect(sessions()).toMatchObject([{ updatedAt: '2023-05-24T12:03:00.000Z' }]);
  });

  test('that opens like another and then parts from it is a conversation of its own', async () => {
    const { bring, page, sessions } = await testTransfer();
    for (const ending of ['left', 'right', 'left', 'right']) await bring(tavernChat(['one', 'two', ending]));
    expect(sessions().map(({ id }) => texts(page(id)).join())).toEqual(
      expect.arrayContaining(['one,two,left', 'one,two,right']),
    );
    expect(sessions()).toHaveLength(2);
  });

  test('that has grown both there and here leaves the branch from here selected', async () => {
    const { bring, say, page } = await testTransfer();
    await bring(tavernChat(['one', 'two']));
    await say('said here');
    expect((await bring(tavernChat(['one', 'two', 'said there']))).warnings.join()).toContain('another branch');
    expect(page()[2]).toMatchObject({ text: 'said here', alternatives: { length: 2 } });
  });

  test('never becomes the current conversation of a user who has one', async () => {
    const { core, pair, bring, say } = await testTransfer();
    const { sessionId } = await say('hello');
    await bring(tavernChat(['from the future'], '2031-01-01T00:00:00Z'));
    expect(core.conversations.find(pair).id).toBe(sessionId);
  });

  test('goes to each persona and user that it is imported for', async () => {
    const { core, bring, sessions } = await testTransfer();
    const other = { personaKey: 'THE_REALIST', userId: 'ilvy' };
    for (const request of [{}, { pair: other }]) await bring(tavernChat(['one']), request);
    expect([sessions(), core.conversations.list(core.profiles.look(other), 9)]).toMatchObject([[{}], [{}]]);
  });
});

describe('a ChatGPT export', () => {
  test('keeps a fork as a branch that can be selected', async () => {
    const { core, importPath, sessions, page } = await testTransfer();
    await importPath(importFixture('chatgpt-fork.json'));
    const { id } = sessions().find(({ title }) => title === 'Naming a sourdough starter');
    await core.transcript.rewind.select(page(id)[2].alternatives[0]);
    expect(texts(page(id)).slice(2)).toEqual(['Grand.', 'The Duchess of Crumb.']);
  });

  test('loses its tool calls, thoughts and citations, and nothing that was said', async () => {
    const { bring, page } = await testTransfer();
    const assistant = { author: { role: 'assistant' } };
    const conversation = gptConversation('a', [
      { content: { content_type: 'multimodal_text', parts: [{ asset_pointer: 'file-1' }, 'What is this?'] } },
      { ...assistant, recipient: 'python', content: { content_type: 'code', text: 'print(1)' } },
      { author: { role: 'tool' }, content: { parts: ['1'] } },
      { ...assistant, content: { content_type: 'thoughts', parts: ['hmm'] } },
      {
        ...assistant,
        content: { parts: ['\ue203A \ue200x\ue201kite\ue204 \ue200cite\ue202turn0\ue201. <script>x</script>'] },
      },
      { author: { role: 'user' }, content: { parts: [{ content_type: 'audio_transcription', text: 'Thanks' }] } },
    ]);
    const { warnings } = await bring(JSON.stringify({ ...conversation, current_node: null }));
    expect(texts(page())).toEqual(['What is this?', 'A kite. <script>x</script>', 'Thanks']);
    expect(warnings.join()).toContain('picture');
  });

  test('that is cut off, or has a circle of parents, gives what is whole and says so', async () => {
    const { bring } = await testTransfer();
    const circle = gptConversation('b', ['x', 'y']);
    circle.mapping['b-0'].parent = 'b-1';
    const report = await bring(gpt(gptConversation('a', ['one']), circle, gptConversation('c', ['cut'])).slice(0, -40));
    expect(report).toMatchObject({ conversations: 1, messages: 1 });
    expect(report.warnings.join()).toMatch(/no beginning.*cut off \(conversation 3\)/);
  });

  test('is found in a zip of its folder, and a later export adds only what is new', async () => {
    const { bring } = await testTransfer();
    await bring(
      zipOf({
        'export/conversations.json': gpt(gptConversation('a', ['1', '2'])),
        '__MACOSX/conversations.json': '\0',
      }),
    );
    const later = gpt(gptConversation('b', ['new']), gptConversation('a', ['1', '2', '3']));
    expect(await bring(later)).toMatchObject({ conversations: 2, messages: 4, newMessages: 2 });
  });

  test('marked "do not remember" can be read, but is never recalled, learned from or counted', async () => {
    const { core, memory, pair, bring, page, recalled } = await testTransfer();
    const secret = gptConversation('a', ['My ferret is called Quill', 'Hello, Quill'], { is_do_not_remember: true });
    await bring(gpt(secret), { learn: true, count: true });
    expect(page()).toHaveLength(2);
    expect((await recalled('ferret Quill')).join()).not.toContain('Quill');
    expect([memory.status(pair).pending, core.transfer.counting.remaining()]).toEqual([0, 0]);
  });
});

describe('the two choices', () => {
  const TOLD = 'I keep two hives of bees behind the house and I love looking after them';
  const chat = tavernChat([TOLD, 'Lovely', 'thank you so much, you are wonderful']);

  test.each([
    [{}, 0, 0],
    [{ learn: true }, 1, 0],
    [{ count: true }, 0, 2],
  ])('%j learns %i facts and counts %i messages, also after a restart', async (choices, facts, interactions) => {
    const { core, pair, bring, reopen } = await testTransfer({ [TOLD]: 'The user keeps two hives of bees' });
    await bring(chat, choices);
    await core.close();
    const again = reopen();
    await again.transfer.counting.finish();
    await again.memory.consolidate(pair);
    expect(again.memory.facts.list(pair)).toHaveLength(facts);
    expect(again.relationships.summary(pair).totalInteractions).toBe(interactions);
  });

  test("old messages count once, and leave today's mood as it was", async () => {
    const { core, pair, say, bring, clock } = await testTransfer();
    await say('you are useless and I hate you');
    const mood = core.relationships.emotions(pair);
    for (let time = 0; time < 2; time++) {
      await bring(chat, { count: true });
      await core.transfer.counting.finish();
    }
    expect(core.relationships.summary(pair).totalInteractions).toBe(3);
    expect(core.relationships.emotions(pair)).toEqual(mood);
    expect(core.relationships.ledger.state(pair).relationship.lastInteractionAt).toBe(clock.now().getTime());
  });
});

describe('an import that does not finish', () => {
  test('leaves nothing when it is cancelled, and keeps what the user said meanwhile', async () => {
    const { core, bring, say, sessions, page } = await testTransfer();
    const { sessionId } = await say('before');
    const controller = new AbortController();
    const importing = bring(largeGptExport(1_500), { signal: controller.signal });
    await expect.poll(() => sessions().length, { timeout: 60_000 }).toBeGreaterThan(3);
    const staged = sessions().at(-1).id;
    const turns = [say('in mine', sessionId), say('in an imported one', staged)];
    await expect.poll(() => texts(page(staged)), { timeout: 60_000, interval: 5 }).toContain('in an imported one');
    controller.abort();
    await expect(importing).rejects.toMatchObject({ code: 'CANCELLED' });
    await Promise.all(turns);
    expect(sessions().map(({ id }) => page(id).length)).toEqual([22, 4]);
    expect(core.store.findDamage()).toEqual([]);
  });

  test('leaves nothing, not even its user, when the end of the file is refused', async () => {
    const { bring, contents } = await testTransfer();
    const before = await contents();
    const file = `${largeGptExport(100).slice(0, -1)},{"a":${'['.repeat(200)}`;
    await expect(bring(file, { pair: { personaKey: 'THE_REALIST', userId: 'new' } })).rejects.toThrow(
      /nested too deep/,
    );
    expect(await contents()).toEqual(before);
  });

  test.each([
    ['a header alone', jsonLines([{ user_name: 'a', character_name: 'b' }])],
    ['only system messages', tavernChat([{ mes: 'x', is_system: true }])],
    ['only empty conversations', gpt(gptConversation('a', ['']))],
  ])('fails on %s, and never reports success', async (_, content) => {
    const { bring } = await testTransfer();
    await expect(bring(content)).rejects.toThrow(/holds no message/);
  });
});
