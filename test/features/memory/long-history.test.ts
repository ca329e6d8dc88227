import { expect, test, vi } from 'vitest';
import { VectorIndex } from '../../../core/features/memory/search/vector-index.ts';
import { memoryStore } from '../../../core/features/memory/sql/memory-store.ts';
import { stageFollowUps, UncountedMessages } from '../../../core/features/transfer/sql/imported-messages.ts';
import { Staging, UnfinishedImports } from '../../../core/features/transfer/sql/staging.ts';
import { testMemory } from '../../support/memory.ts';

const lines = (count, line) => Array.from({ length: count }, (_, index) => `${line} ${index}`);
const tablesOf = ({ store, models: { inference } }) => memoryStore(store.database, inference.embedder.id);

test('after a large import, recall waits for no vectors, and a match by words beats one that only has a vector', async () => {
  const { memory, pair, plant, recalled, promptFor } = await testMemory();
  plant(['We had soup for dinner', 'I like the lighthouse by the sea']);
  await memory.index(pair);
  const wanted = 'Ottoline repaired the lighthouse lamp';
  plant([...lines(2_100, 'Filler'), wanted, ...lines(4, 'Filler')]);

  expect((await recalled('who repaired the lighthouse lamp?', { kind: 'message' }))[0]).toBe(wanted);
  expect(memory.status(pair).unindexed).toBe(2_105);
  expect(await promptFor('Has Ottoline repaired the lamp properly?')).toContain(wanted);
});

test('the index in memory finds a vector that came late, and deleted ones take no places', async () => {
  const { core, memory, pair, plant } = await testMemory();
  const tables = tablesOf(core);
  const index = new VectorIndex(tables);
  const [violin, ...others] = plant(['My violin needs new strings', ...lines(5, 'Bus timetable')]);
  const [music, bus] = await core.models.inference.embed(['fiddle repair', 'Bus timetable']);
  tables.vectors.save(others.at(-1).seq, bus);
  expect(index.nearest(pair.id, music, 1)).toEqual([others.at(-1).seq]);

  await memory.index(pair);
  expect(index.nearest(pair.id, music, 1)).toEqual([violin.seq]);
  expect(index.nearest(pair.id, music, 10)).toHaveLength(6);

  tables.vectors.remove(others.map(({ seq }) => seq));
  expect(index.nearest(pair.id, bus, 1)).toEqual([violin.seq]);
});

test('what an import queues is neither learned from nor counted before it commits', async () => {
  const { core, pair, plant } = await testMemory();
  const { database } = core.store;
  const [{ conversationId, seq }] = plant(['I keep bees']);
  const imports = new UnfinishedImports(database);
  const { id } = imports.begin('another process');
  const staging = new Staging(database, id, new AbortController().signal, database.writes);
  await stageFollowUps(staging, 'extractions', [conversationId]);
  await stageFollowUps(staging, 'uncounted_messages', [conversationId]);
  const next = () => [
    tablesOf(core).extractions.next(pair.id, { afterSeq: 0, maxAttempts: 1, limit: 1 })[0]?.seq,
    new UncountedMessages(database).next()?.seq,
  ];
  expect(next()).toEqual([undefined, undefined]);
  imports.end(id);
  expect(next()).toEqual([seq, seq]);
});

test('a warm-up writes nothing and asks for no reply, and the next turn embeds only its own message', async () => {
  const { core, say, server, reopen, pair } = await testMemory();
  await say('My sister moved to Lisbon last spring.');
  await say('She teaches ceramics there.');
  await core.close();

  const again = reopen();
  const changes = () => again.store.database.value('SELECT total_changes()');
  const before = [changes(), server.requests.length];
  await again.turns.warmUp();
  expect([changes(), server.requests.length]).toEqual(before);

  const embed = vi.spyOn(again.models.inference, 'embed');
  await again.turns.send({ ...pair, text: 'I might visit her.' });
  expect(embed.mock.calls.flatMap(([texts]) => texts)).toEqual(['I might visit her.']);
});
