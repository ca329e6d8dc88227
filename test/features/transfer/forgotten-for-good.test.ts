import { readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { gunzipSync } from 'node:zlib';
import { expect, test } from 'vitest';
import { packagePath } from '../../../core/platform/locations.ts';
import { heldFolder, PAIR } from '../../support/held-folder.ts';
import { filesHolding, teacher } from '../../support/memory.ts';
import { temporaryFolder } from '../../support/test-core.ts';

const TOLD = 'I have never told anyone this, but I have epilepsy and I am so scared.';
const LATER = 'My epilepsy means that I cannot drive to work';
const NEAR = 'I had another seizure last night';
const KEPT = 'I love baking sourdough bread on Sunday mornings';
const LESSONS = { [TOLD]: 'The user has epilepsy', [KEPT]: 'The user loves baking sourdough bread' };

/** A folder that is full of one secret, with a backup, an archive and an exported chat from before it is forgotten. */
async function confided({ isEncrypted = false } = {}) {
  const held = await heldFolder(
    (request) =>
      teacher(LESSONS)(request) ?? (request.lastUserText.endsWith(TOLD) ? 'Epilepsy is a lot to carry.' : 'I see.'),
  );
  const { say, call, ask, holder } = held;
  const { sessionId } = await say(TOLD);
  for (const text of [KEPT, LATER, NEAR]) await say(text);
  holder.state.conversations.create(holder.state.profiles.look(PAIR), { title: 'About the epilepsy' });
  await call('PUT', `/sessions/${sessionId}/draft`, { text: 'and the epilepsy' });
  await call('POST', '/goals', { title: 'Read about epilepsy' });
  await call('POST', '/memories', { text: 'The user takes pills for epilepsy' });
  if (isEncrypted) await held.encrypt();
  const bytesOf = async (...asked) => Buffer.from(await (await ask(...asked)).arrayBuffer());
  const copies = {
    backup: await held.backUp(),
    archive: await bytesOf('POST', '/export', { passphrase: null }),
    chat: await bytesOf('GET', `/sessions/${sessionId}/export?format=jsonl`),
  };
  const ids = [(await held.facts()).find(({ text }) => text === LESSONS[TOLD]).id];
  const { mentions } = await call('POST', '/memories/mentions', { ids });
  const forget = (erase) => call('POST', '/memories/forget', { ids, erase });
  return {
    ...held,
    ...copies,
    sessionId,
    bytesOf,
    mentions,
    forget,
    likely: mentions.flatMap((it) => (it.isLikely ? it.id : [])),
  };
}

test('all that mentions a fact is shown first: by its words as likely, and by its meaning as possible', async () => {
  const { mentions, forget, facts } = await confided();
  const listed = (isLikely) =>
    mentions.filter((it) => it.isLikely === isLikely).map(({ kind, text }) => `${kind}: ${text}`);
  expect(listed(true).sort()).toEqual([
    'draft: and the epilepsy',
    'fact: The user takes pills for epilepsy',
    'goal: Read about epilepsy',
    `message: ${TOLD}`,
    `message: ${LATER}`,
    'reply: Epilepsy is a lot to carry.',
    'title: About the epilepsy',
  ]);
  expect(listed(false)).toEqual([`message: ${NEAR}`]);
  expect((await forget(['no such mention'])).error.code).toBe('INVALID_ARGUMENT');
  expect(await facts()).toHaveLength(3);
});

test('what is ticked leaves every file, and no restore or import brings it back', async () => {
  const { folder, call, forget, likely, said, facts, backup, archive, chat, importBytes } = await confided();
  await forget(likely);
  const returns = {
    nothing: () => ({}),
    restore: () => call('POST', `/backups/${backup}/restore`, { bringBackDeleted: true }),
    archive: () => importBytes(archive),
    chat: () => importBytes(chat),
  };
  for (const [name, bringBack] of Object.entries(returns)) {
    expect((await bringBack()).error, name).toBeUndefined();
    expect(filesHolding(folder, 'epilep'), name).toEqual([]);
    expect([...new Set(said())], name).toEqual([KEPT, NEAR]);
    expect(
      (await facts()).map(({ text }) => text),
      name,
    ).toEqual([LESSONS[KEPT]]);
  }
});

test('a newer archive carries that to another folder, and the older one adds nothing of it there', async () => {
  const { forget, likely, archive, bytesOf } = await confided();
  await forget(likely);
  const other = await heldFolder();
  for (const file of [await bytesOf('GET', '/export'), archive]) await other.importBytes(file);
  expect([other.said(), filesHolding(other.folder, 'epilep')]).toEqual([[KEPT, NEAR], []]);
});

test('it leaves an encrypted backup too, which still opens, even when the database is then lost', async () => {
  const { holder, folder, forget, likely, backup, archive } = await confided({ isEncrypted: true });
  await forget(likely);
  const { key } = holder;
  await holder.close();
  writeFileSync(join(folder, 'rapport.db'), '');
  writeFileSync(join(folder, 'rapport.keys'), '');
  const again = await heldFolder({}, { dataFolder: folder, passphrase: 'cörrect horse battery' });
  await again.call('POST', `/backups/${backup}/restore`);
  await again.importBytes(archive);
  expect([again.holder.key, again.said()]).toEqual([key, [KEPT, NEAR]]);
});

test('messages that are kept stay in their chat alone, and deleting one later takes it from the backups', async () => {
  const { call, forget, bytesOf, sessionId, said, folder, backup, say, server } = await confided();
  const shown = async () => {
    const paths = ['/sessions', '/messages?query=epilepsy', '/relationship/moments', `/sessions/${sessionId}/export`];
    const texts = await Promise.all(paths.map((path) => bytesOf('GET', path)));
    return paths.filter((_, index) => /I have epilepsy|never told anyone|cannot drive/.test(texts[index]));
  };
  expect(await shown()).toHaveLength(4);
  const { sources } = await forget([]);
  await call('POST', `/backups/${backup}/restore`);
  expect([await shown(), said(), sources.map(({ text }) => text)]).toEqual([
    [],
    [TOLD, KEPT, LATER, NEAR],
    [TOLD, LATER],
  ]);
  await say('why can I not drive?', sessionId);
  expect(server.requests.findLast(({ wantsJson }) => !wantsJson).prompt).not.toMatch(/cannot drive|have epilepsy/);
  await call('DELETE', `/messages/${sources[0].messageId}`);
  expect(filesHolding(folder, 'never told anyone')).toEqual([]);
});

test('it leaves a format 7 backup, which keeps its format and can still be restored', async () => {
  const dataFolder = temporaryFolder();
  writeFileSync(
    join(dataFolder, 'rapport.db'),
    gunzipSync(readFileSync(packagePath('test/fixtures/formats/format-7.db.gz'))),
  );
  const { call, holder, said } = await heldFolder({}, { dataFolder });
  const ids = [(await call('POST', '/memories', { text: 'The user planted lavender' })).id];
  const { mentions } = await call('POST', '/memories/mentions', { ids });
  await call('POST', '/memories/forget', {
    ids,
    erase: mentions.filter(({ text }) => /lavender/i.test(text)).map(({ id }) => id),
  });
  const [[{ id, path }], kept] = [holder.backups.list(), said()];
  expect([filesHolding(dataFolder, 'lavender'), readFileSync(path).readUInt32BE(60)]).toEqual([[], 7]);
  await call('POST', `/backups/${id}/restore`);
  expect(said()).toEqual(kept);
});

test('it leaves a summary in a backup, and a copy of the fact that has another id there', async () => {
  const { holder, folder, call, say, backUp } = await heldFolder();
  const add = async () => (await call('POST', '/memories', { text: LESSONS[TOLD] })).id;
  const { sessionId } = await say('hello there');
  const without = await backUp();
  await add();
  holder.state.store.database.run('INSERT INTO summaries VALUES (1, ?, 2, ?)', sessionId, `${LESSONS[TOLD]}.`);
  await call('POST', `/backups/${without}/restore`);
  await call('POST', '/memories/forget', { ids: [await add()] });
  expect(filesHolding(folder, 'epilep')).toEqual([]);
});
