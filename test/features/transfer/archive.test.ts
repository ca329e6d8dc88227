import { existsSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { describe, expect, test } from 'vitest';
import { ARCHIVED_TABLES, DERIVED_TABLES, LOCAL_TABLES } from '../../../core/features/transfer/archive/tables.ts';
import { TableRows } from '../../../core/features/transfer/sql/table-rows.ts';
import { FORGOTTEN, LESSONS, LISBON, liveIn, seenIn } from '../../support/lived-in.ts';
import { filesHolding, teacher } from '../../support/memory.ts';
import { filesIn, testTransfer, zipOf } from '../../support/transfer.ts';

async function livedIn() {
  const made = await testTransfer({ respond: teacher(LESSONS), contextTokens: 2_048 });
  await liveIn(made.core, made.clock.advance);
  return made;
}

const promptsIn = (core) =>
  seenIn(core)
    .conversations.flatMap(({ messages }) => messages)
    .map(({ id }) => [id, core.transcript.explain(id).prompt]);

describe('the description of the tables', () => {
  test('names every table of the schema once: as archived, derived or local', async () => {
    const tables = new TableRows((await testTransfer()).core.store.database);
    const named = [...ARCHIVED_TABLES.map(({ name }) => name), ...DERIVED_TABLES, ...LOCAL_TABLES];
    expect(named.toSorted()).toEqual(tables.tableNames().toSorted());
  });

  test('has each table after those it points at, and renumbers every counted id', async () => {
    const tables = new TableRows((await testTransfer()).core.store.database);
    for (const [index, { name, refers }] of ARCHIVED_TABLES.entries()) {
      const references = { ...tables.foreignKeys(name), ...refers };
      const earlier = ARCHIVED_TABLES.slice(0, index).map((table) => table.name);
      expect(earlier, name).toEqual(expect.arrayContaining(Object.values(references)));
      const counted = tables.columns(name).filter((column) => /^(pair_id|.+_seq)$/.test(column));
      const byRules = ['parent_seq', 'chosen_after_seq'];
      expect([...Object.keys(references), ...byRules], name).toEqual(expect.arrayContaining(counted));
    }
  });
});

test('a column that a migration adds travels with no change to the archive code', async () => {
  const [from, to] = [await livedIn(), await testTransfer()];
  for (const { core } of [from, to]) core.store.database.exec('ALTER TABLE facts ADD COLUMN colour TEXT');
  from.core.store.database.exec("UPDATE facts SET colour = 'teal'");
  await to.bring(zipOf(filesIn(await from.archive())));
  expect(to.core.store.database.column('SELECT DISTINCT colour FROM facts')).toEqual(['teal']);
});

test('export, import into an empty folder, export: the same content, mood, relationship and prompts', async () => {
  const [from, to] = [await livedIn(), await testTransfer()];
  to.clock.advance(from.clock.now() - to.clock.now());
  const original = await from.contents();
  for (const table of ['pictures', 'summaries', 'thread_events', 'hidden_messages', 'traces', 'proposals']) {
    expect(original[`tables/${table}.jsonl`], table).not.toBe('');
  }
  const path = await from.archive();
  const preview = await to.core.transfer.imports.preview({ path, pair: to.pair });
  const report = await to.importPath(path);
  expect(report).toMatchObject({ ...preview, type: 'archive', personas: 5, conversations: 2, warnings: [] });
  expect(report.newMessages).toBe(report.messages);
  expect(await to.contents()).toEqual(original);
  expect(seenIn(to.core)).toEqual(seenIn(from.core));
  expect(to.core.relationships.emotions(to.pair)).toEqual(from.core.relationships.emotions(from.pair));
  expect(promptsIn(to.core)).toEqual(promptsIn(from.core));
  expect(await to.recalled('where do I live?')).toContain('The user lives in Porto');
  expect(await to.recalled('locker code Zorblax', { limit: 100 })).not.toContain(FORGOTTEN);

  for (const folder of [from, to]) {
    expect(await folder.importPath(path)).toMatchObject({ newMessages: 0 });
    expect(await folder.contents()).toEqual(original);
  }
});

test('merging into a folder in use keeps both sides, and replays the two ledgers in order of time', async () => {
  const [from, to] = [await livedIn(), await testTransfer()];
  to.clock.advance(86_400_000);
  await to.memory.facts.add(to.pair, 'The user keeps bees');
  const { sessionId } = await to.say('you are useless and I hate you');
  const [mood, path] = [to.core.relationships.emotions(to.pair), await from.archive()];
  await to.importPath(path);

  const [theirs, merged] = [seenIn(from.core), seenIn(to.core)];
  expect(merged.conversations).toMatchObject([{ session: { id: sessionId } }, ...theirs.conversations]);
  expect(merged.facts).toEqual(
    expect.arrayContaining([...theirs.facts, expect.objectContaining({ text: 'The user keeps bees' })]),
  );
  expect(promptsIn(to.core).slice(2)).toEqual(promptsIn(from.core));
  expect(merged.state.relationship.interactions).toBe(theirs.state.relationship.interactions + 1);
  expect(merged.state.relationship.affinity).toBeLessThan(theirs.state.relationship.affinity);
  expect(to.core.relationships.emotions(to.pair)).toEqual(mood);
  const once = await to.contents();
  await to.importPath(path);
  expect(await to.contents()).toEqual(once);
});

test('a later archive of the same folder brings only what has happened since', async () => {
  const [from, to] = [await testTransfer(LESSONS), await testTransfer()];
  await from.say(LISBON);
  await to.importPath(await from.archive());
  await from.teach('thank you, that is so kind');
  expect(await to.importPath(await from.archive())).toMatchObject({ messages: 4, newMessages: 2 });
  expect(seenIn(to.core)).toEqual(seenIn(from.core));
  expect([to.facts(), to.memory.status(to.pair).pending]).toEqual([['The user lives in Lisbon'], 0]);
});

test('an older archive brings back nothing that was forgotten, deleted or undone since', async () => {
  const { core, memory, pair, teach, archive, importPath, contents, folder } = await testTransfer(LESSONS);
  await teach(LISBON);
  await memory.facts.edit(memory.facts.list(pair)[0].id, { text: 'The user lives in Belem' });
  const { userMessageId } = await teach(FORGOTTEN);
  const path = await archive();
  await core.transcript.rewind.deleteMessage(userMessageId, { rewind: true });
  await memory.facts.forget(memory.facts.list(pair)[0].id);
  const before = await contents();
  await importPath(path);
  expect(await contents()).toEqual(before);
  expect([...filesHolding(folder, 'zorblax'), ...filesHolding(folder, 'belem')]).toEqual([]);
});

test('a deleted conversation comes back without counting twice', async () => {
  const { core, pair, say, archive, importPath, page } = await testTransfer();
  const { sessionId } = await say('thank you so much');
  const [path, state] = [await archive(), core.relationships.ledger.state(pair)];
  await core.transcript.rewind.deleteConversation(sessionId);
  await importPath(path);
  expect(page(sessionId)).toHaveLength(2);
  expect(core.relationships.ledger.state(pair)).toEqual(state);
});

test('a persona that was edited on both sides loses no version, and stays as it is here', async () => {
  const [from, to] = [await testTransfer(), await testTransfer()];
  const edit = ({ core: { personas } }, tagline) =>
    personas.save({ ...personas.get('THE_CHILL_GEN_Z').persona, tagline });
  const shipped = to.core.personas.get('THE_CHILL_GEN_Z').persona.tagline;
  edit(from, 'theirs');
  await from.say('hello');
  edit(to, 'mine');
  const path = await from.archive();
  expect((await to.importPath(path)).warnings.join()).toContain('THE_CHILL_GEN_Z');
  await to.importPath(path);
  const taglines = to.core.personas.versions('THE_CHILL_GEN_Z').map(({ persona }) => persona.tagline);
  expect(taglines).toEqual(['mine', 'theirs', 'mine', shipped]);
  expect(to.core.store.ledger.stateBefore(to.pair.id).personaVersion).toBe(3);
});

describe('an export', () => {
  test('works from a guest beside the owner, and holds no key or model setting', async () => {
    const { core, say, reopen, archive } = await testTransfer();
    await say('hello');
    await core.models.secrets.set('openai', 'sk-very-secret');
    core.store.settings.write('models', { baseUrl: 'http://my-server.test' });
    const files = filesIn(await archive(reopen({ access: 'guest' })));
    expect(JSON.stringify(files)).not.toMatch(/sk-very-secret|my-server/);
    expect(JSON.parse(files['rapport-archive.json'])).toMatchObject({ counts: { messages: 2, userMessages: 1 } });
  });

  test('refuses a place that it cannot write to, and the database itself', async () => {
    const { core, folder } = await testTransfer();
    for (const path of [join(folder, 'missing', 'a.zip'), join(folder, 'rapport.db'), folder]) {
      await expect(core.transfer.exports.archive(path)).rejects.toMatchObject({ code: 'INVALID_ARGUMENT' });
      expect(existsSync(`${path}.partial`)).toBe(false);
    }
    expect(readFileSync(join(folder, 'rapport.db'), 'latin1')).toMatch(/^SQLite format 3/);
  });
});

test('an archive that was tampered with is refused by name, and leaves nothing behind', async () => {
  const [from, to] = [await testTransfer(), await testTransfer()];
  await from.say('hello');
  const [files, before] = [filesIn(await from.archive()), await to.contents()];
  for (const [name, pattern, replacement, message] of [
    ['rapport-archive.json', /"format":\d+/, '"format":999', /newer Rapport/],
    ['rapport-archive.json', /"format":\d+/, '"format":6', /format 6, which was never released/],
    ['tables/messages.jsonl', '"zone":"UTC"', '"zone":"Moon"', /messages.jsonl, line 1: zone/],
    ['tables/messages.jsonl', '"role":"companion"', '"role":"admin"', /messages.jsonl, line 2/],
    ['tables/ledger.jsonl', '"scores":', '"scores":7,"x":', /ledger.jsonl, line 2/],
    ['tables/traces.jsonl', /.+/s, '', /traces.jsonl has 0 lines and should have 1/],
  ]) {
    const tampered = zipOf({ ...files, [name]: files[name].replace(pattern, replacement) });
    await expect(to.bring(tampered)).rejects.toThrow(message);
    expect(await to.contents()).toEqual(before);
  }
});
