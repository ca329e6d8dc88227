import { readdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { ExtractionQueue } from '../../core/features/memory/sql/extractions.ts';
import { testCore } from './test-core.ts';

export const isExtraction = (request) => request.system.startsWith('You note lasting facts');
export const isSummary = (request) => request.system.startsWith('You keep a running summary');
export const isDigest = (request) => request.system.includes('one storyline');

/** The numbered messages that an extraction request asks about. */
export const messagesIn = (request) =>
  request.lastUserText
    .split('Messages:\n')[1]
    .split('\n')
    .map((line) => line.replace(/^\d+\. /, ''));

/** A model that knows the facts of each message in `lessons`, and summarises by repeating what it is given. */
export function teacher(lessons = {}) {
  return (request) => {
    if (isSummary(request))
      return `Summary: ${request.lastUserText.match(/(?<=^User: |^Summary: ).{1,60}/gm)?.join(' ')}`;
    if (isDigest(request)) return { json: { title: 'A storyline', summary: `Told: ${request.lastUserText}` } };
    if (!isExtraction(request)) return undefined;
    const facts = messagesIn(request).flatMap((text, index) =>
      [lessons[text] ?? []]
        .flat()
        .map((fact) => ({ message: index + 1, ...(typeof fact === 'string' ? { text: fact } : fact) })),
    );
    return { json: { facts } };
  };
}

/** A test core with shorthands for memory. `script` is the lessons of a `teacher`, or a responder. */
export async function testMemory(script = {}, options = {}) {
  const made = await testCore(typeof script === 'function' || script.respond ? script : teacher(script), options);
  const { core, pair, say, server } = made;
  const { memory, store } = core;
  return {
    ...made,
    memory,
    facts: (of = pair) => memory.facts.list(of).map(({ text }) => text),
    recalled: async (query, recallOptions = {}) =>
      (await memory.recall(pair, query, recallOptions)).map(({ text }) => text),
    /** Says something and has it extracted. */
    async teach(text) {
      const turn = await say(text);
      await memory.consolidate(pair);
      return turn;
    },
    /** What the model is sent for a message in a new conversation. */
    async promptFor(text, to = pair, through = core) {
      const { id } = through.conversations.create(to, {});
      await through.turns.send({ ...to, text, sessionId: id });
      return server.requests.findLast((request) => !request.wantsJson).prompt;
    },
    /** Stores a chat as an import does. Its lines take turns, the user first. */
    plant(lines, { at = '2023-05-24T12:00:00Z', zone = 'UTC', speakers = [], learnFacts = false } = {}) {
      return store.transaction(() => {
        const { id: conversationId } = store.conversations.insert(pair.id, Date.parse(at));
        const messages = lines.map((text, index) =>
          store.tree.insert({
            ...{ conversationId, pairId: pair.id, text, zone, at: Date.parse(at) + index },
            parentSeq: store.tree.leafSeq(conversationId),
            role: index % 2 === 0 ? 'user' : 'companion',
            speaker: speakers[index % 2] ?? null,
          }),
        );
        const toLearnFrom = messages.filter(({ role }) => learnFacts && role === 'user');
        const queue = new ExtractionQueue(store.database);
        for (const message of toLearnFrom) queue.add(message, { emotion: 'neutral', intensity: 0 }, false);
        memory.noteImport(pair);
        return messages;
      });
    },
  };
}

/** The files of a folder whose bytes hold a word, in any letter case. */
export function filesHolding(folder, word) {
  return readdirSync(folder, { recursive: true, withFileTypes: true })
    .filter((entry) => entry.isFile())
    .filter((entry) =>
      readFileSync(join(entry.parentPath, entry.name), 'latin1').toLowerCase().includes(word.toLowerCase()),
    )
    .map(({ name }) => name);
}
