import { randomUUID } from 'node:crypto';
import type { Message } from '../../core/features/conversations/sql/messages.ts';
import { expiryOf } from '../../core/features/memory/rules/categories.ts';
import { type MemoryStore, memoryStore } from '../../core/features/memory/sql/memory-store.ts';
import type { Pair } from '../../core/features/profiles/sql.ts';
import { messageEntry } from '../../core/features/relationship/rules/message-entry.ts';
import { DAY_MS } from '../../core/language/time.ts';
import type { Core } from '../../core/open-core.ts';
import { HISTORY_END } from './chat-file.ts';
import { cachedEmbeddings } from './embeddings.ts';
import { seeded } from './talk.ts';
import { TOPICS } from './topics.ts';

/** The share of the user's messages that leave each thing behind. Older goals are sampled, as listening is slow. */
const SHARES = { fact: 0.06, threadEvent: 0.08, oldGoals: 0.05 };
const ALL_GOALS_WITHIN_MS = 60 * DAY_MS;
const EVENTS_IN_A_THREAD = 4;
const READ_MESSAGES = 300;
const WINDOW_MESSAGES = 150;

function addFact(tables: MemoryStore, { seq, pairId, text, at }: Message, vector: Float32Array): void {
  const [factId, { category }] = [randomUUID(), TOPICS[seq % TOPICS.length]];
  tables.facts.insert(factId, pairId);
  const told = { factId, category, text: `The user says: ${text.slice(0, 140)}`, heldFrom: at, sourceSeqs: [seq] };
  tables.statements.saveVector(
    tables.statements.insert({ ...told, ends: 0, expiresAt: expiryOf(category, at) }),
    vector,
  );
}

function addThread({ threads }: MemoryStore, events: Message[]): void {
  const id = randomUUID();
  threads.insert(id, events[0].pairId, 'experiences');
  for (const { seq } of events) threads.addEvent(id, { seq, emotion: 'neutral', impact: 0.3, resolves: 0 });
  threads.saveDigest(id, { title: events[0].text.slice(0, 40), summary: events.at(-1).text.slice(0, 300) });
}

/** A real turn's trace, to copy. The turn is had with another user, who is then removed. */
async function sampleTrace(core: Core, { personaKey }: Pair, text: string) {
  const { replyId } = await core.turns.send({ personaKey, userId: 'sample', text });
  const trace = core.store.traces.find(core.messages.get(replyId).seq);
  await core.transcript.rewind.deleteUser('sample');
  return { ...trace, memories: [] };
}

/** Gives imported messages what they would have left had they been typed. `time` is the core's clock. */
export async function liveThrough(core: Core, pair: Pair, time: { at: number }): Promise<void> {
  const { store, initiative, memory } = core;
  const { inference } = core.models;
  const { perception, ledger } = core.relationships;
  const { persona } = core.personas.get(pair.personaKey);
  const tables = memoryStore(store.database, inference.embedder.id);
  const messages = store.conversations
    .list(pair.id, -1)
    .flatMap(({ id }) => store.messages.following(id, 0, -1))
    .sort((left, right) => left.at - right.at);
  const vectors = await cachedEmbeddings(
    inference,
    messages.map(({ text }) => text),
  );
  const sample = messages.filter(({ role }) => role === 'user').slice(0, READ_MESSAGES);
  const percepts = await Promise.all(sample.map(({ text }) => perception.perceive({ text }, [])));
  const trace = await sampleTrace(core, pair, sample[0].text);
  const random = seeded(4);
  const events: Message[] = [];

  store.transaction(() => {
    for (const [index, message] of messages.entries()) {
      const [vector, percept] = [vectors[index], percepts[Math.floor(random() * percepts.length)]];
      time.at = message.at;
      if (message.role === 'companion') {
        tables.vectors.save(message.seq, vector);
        store.traces.insert(message.seq, trace);
        continue;
      }
      const entry = messageEntry(persona, message, percept);
      // The first opens the ledger, and the rest are folded in one pass.
      if (index === 0) ledger.append(pair, entry, message.seq);
      else store.ledger.append(pair.id, entry, message.seq);
      memory.noteMessage(message, { ...percept, vector });
      tables.extractions.finish([message.seq]);
      if (HISTORY_END - message.at < ALL_GOALS_WITHIN_MS || random() < SHARES.oldGoals)
        initiative.noteMessage(pair, message, percept.reading);
      if (random() < SHARES.fact) addFact(tables, message, vector);
      if (random() < SHARES.threadEvent) events.push(message);
      if (events.length === EVENTS_IN_A_THREAD) addThread(tables, events.splice(0));
    }
    ledger.replayFrom(pair, 0);
    tables.vectorProgress.advance(pair.id, store.messages.newest().seq);
    const { conversationId: id } = messages.at(-1);
    const [beforeWindow] = store.messages.latest(id, WINDOW_MESSAGES);
    tables.summaries.insert(
      id,
      beforeWindow.seq,
      sample
        .map(({ text }) => text)
        .join(' ')
        .slice(0, 1_500),
    );
    store.conversations.touch({ id, pairId: pair.id }, messages.at(-1).at);
  });
  await memory.index(pair);
}
