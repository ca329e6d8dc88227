import { existsSync, readdirSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { describe, expect, onTestFinished, test } from 'vitest';
import { BackupFolder } from '../../../core/features/transfer/backups/backup-folder.ts';
import { CoreHolder } from '../../../core/hosts/core-holder.ts';
import { followingApi } from '../../../core/hosts/http/recovery.ts';
import { DAY_MS } from '../../../core/language/time.ts';
import { givenSettings } from '../../../core/models/chat/model-settings.ts';
import { filesHolding } from '../../support/memory.ts';
import { testCore } from '../../support/test-core.ts';

/** A folder with one message and a backup of it, closed. `hold` opens it as a host does. */
async function backedUp() {
  const { core, say, folder, clock, server } = await testCore();
  await say('before the backup');
  const backup = await core.transfer.backups.make('manual');
  await core.close();
  const hold = () => {
    const models = givenSettings({ provider: { kind: 'openai', baseUrl: server.baseUrl } });
    const holder = new CoreHolder({ program: 'a test', dataFolder: folder, now: clock.now, models });
    onTestFinished(() => holder.close());
    const api = followingApi(holder);
    const call = async (method, path, body?) => {
      const sent = body && { body: JSON.stringify(body), headers: { 'content-type': 'application/json' } };
      const response = await api(new Request(`http://localhost/api${path}`, { method, ...sent }));
      return response.json();
    };
    const said = async () => {
      const [session] = (await call('GET', '/sessions')).sessions;
      const messages = session ? (await call('GET', `/session/messages?sessionId=${session.id}`)).messages : [];
      return messages.filter(({ role }) => role === 'user').map(({ text }) => text);
    };
    return { holder, call, said };
  };
  return { folder, backup, hold, database: join(folder, 'rapport.db') };
}

const DAMAGES = {
  'its header': (bytes) => bytes.fill(0, 0, 100),
  'a page in the middle': (bytes) => {
    const page = bytes.indexOf('before the backup') >> 12;
    return bytes.fill(0xff, page << 12, (page << 12) + 64);
  },
  'its second half cut off': (bytes) => bytes.subarray(0, bytes.length / 2),
  'nothing left': (bytes) => bytes.subarray(0, 0),
};

function damage(path, how = DAMAGES['its header']) {
  writeFileSync(path, how(readFileSync(path)));
  return readFileSync(path);
}

describe('automatic backups', () => {
  test('come once a day, and thin out to the last five and the first of each of four weeks', async () => {
    const { core, folder, clock } = await testCore();
    const backups = new BackupFolder(folder);
    await core.transfer.backups.makeIfDue();
    await core.transfer.backups.makeIfDue();
    const [first, ...others] = backups.list();
    expect(others).toEqual([]);
    for (let day = 1; day < 40; day++) {
      const name = `automatic-${new Date(first.at + day * DAY_MS).toISOString().replaceAll(':', '')}.db`;
      writeFileSync(join(backups.path, name), '');
    }
    for (const name of ['my notes.txt', `${first.id}.partial`]) writeFileSync(join(backups.path, name), '');
    clock.advance(40 * DAY_MS);
    await core.transfer.backups.makeIfDue();
    expect(backups.list().map(({ at }) => (at - first.at) / DAY_MS)).toEqual([40, 39, 38, 37, 36, 31, 24, 17]);
    expect(readdirSync(backups.path).filter((name) => !name.endsWith('.db'))).toEqual(['my notes.txt']);
  });

  test('report a failure, and go on once its cause is gone', async () => {
    const { core, folder } = await testCore();
    writeFileSync(join(folder, 'backups'), 'in the way');
    await core.transfer.backups.makeIfDue();
    expect(core.transfer.backups.failure.message).toContain('backups');
    rmSync(join(folder, 'backups'));
    await core.transfer.backups.makeIfDue();
    expect(core.transfer.backups.failure).toBeNull();
  });
});

describe('restoring', () => {
  test('goes back, and keeps the newer message in a safety copy that can be restored in turn', async () => {
    const { hold, backup } = await backedUp();
    const { holder, call, said } = hold();
    const heard = [];
    holder.eachCore((core) => core.events.subscribe(({ type }) => type === 'replaced' && heard.push(type)));
    await call('POST', '/chat', { message: 'after the backup' });
    expect(await call('POST', `/backups/${backup.id}/restore`)).toEqual({ ok: true });
    expect(await said()).toEqual(['before the backup']);
    const safety = (await call('GET', '/backups')).backups.find(({ kind }) => kind === 'safety');
    await call('POST', `/backups/${safety.id}/restore`);
    await call('POST', '/chat', { message: 'and on' });
    expect(await said()).toEqual(['before the backup', 'after the backup', 'and on']);
    expect(heard).toHaveLength(2);
  });

  test('refuses a damaged backup and a path, and changes nothing', async () => {
    const { hold, backup, folder } = await backedUp();
    const { call, said } = hold();
    damage(join(folder, 'backups', backup.id), DAMAGES['a page in the middle']);
    expect((await call('POST', `/backups/${backup.id}/restore`)).error.message).toContain('backup is damaged');
    for (const [method, rest] of [
      ['POST', '/restore'],
      ['DELETE', ''],
    ]) {
      expect((await call(method, `/backups/..%2Frapport.db${rest}`)).error.code).toBe('NOT_FOUND');
    }
    expect((await call('POST', '/data/set-aside')).error.code).toBe('INVALID_ARGUMENT');
    expect(await said()).toEqual(['before the backup']);
  });
});

describe('a damaged database', () => {
  const setAsideIn = (folder) =>
    readFileSync(
      join(
        folder,
        readdirSync(folder).find((name) => name.startsWith('rapport-damaged-')),
        'rapport.db',
      ),
    );

  test.each(Object.entries(DAMAGES))('with %s is reported, restored from a backup and kept', async (_, how) => {
    const { hold, backup, folder, database } = await backedUp();
    const damaged = damage(database, how);
    const { holder, call, said } = hold();
    expect((await call('GET', '/status')).error.code).toBe('DATA_DAMAGED');
    expect((await call('GET', '/backups')).backups).toMatchObject([{ id: backup.id }]);
    await call('POST', `/backups/${backup.id}/restore`);
    expect(await said()).toEqual(['before the backup']);
    expect(holder.state.store.database.value('PRAGMA journal_mode')).toBe('wal');
    expect(setAsideIn(folder).equals(damaged)).toBe(true);
  });

  test('can be set aside for a fresh start', async () => {
    const { hold, folder, database } = await backedUp();
    const damaged = damage(database);
    const { call, said } = hold();
    await call('POST', '/data/set-aside');
    expect(await said()).toEqual([]);
    expect(setAsideIn(folder).equals(damaged)).toBe(true);
    expect((await call('GET', '/backups')).backups).toHaveLength(1);
  });

  test('that a backup comes upon is closed, and displaces no good backup', async () => {
    const { hold, database } = await backedUp();
    const { holder, call } = hold();
    damage(database, DAMAGES['a page in the middle']);
    await holder.state.transfer.backups.makeIfDue();
    expect(await call('GET', '/backups')).toMatchObject({
      backups: [{ kind: 'manual' }],
      failure: { code: 'DATA_DAMAGED' },
    });
    expect((await call('GET', '/status')).error.code).toBe('DATA_DAMAGED');
  });
});

test('a newer database is refused, and not changed', async () => {
  const { hold, database } = await backedUp();
  const newer = damage(database, (bytes) => bytes.fill(99, 63, 64));
  expect(hold).toThrow(/newer Rapport/);
  expect(readFileSync(database).equals(newer)).toBe(true);
});

test("deleting everything leaves no word, backup or key, and none of the user's other files goes", async () => {
  const { hold, folder, database } = await backedUp();
  damage(database);
  const { holder, call, said } = hold();
  await holder.startAfresh();
  await call('POST', '/chat', { message: 'after the backup' });
  await holder.state.models.secrets.set('openai', 'sk-very-secret');
  writeFileSync(join(folder, 'thesis.txt'), 'mine');
  expect((await call('POST', '/data/delete', {})).error.code).toBe('INVALID_ARGUMENT');
  await call('POST', '/data/delete', { confirm: 'delete everything' });
  expect([...filesHolding(folder, 'the backup'), ...filesHolding(folder, 'sk-very-secret')]).toEqual([]);
  expect([await said(), (await call('GET', '/backups')).backups]).toEqual([[], []]);
  expect(existsSync(join(folder, 'thesis.txt'))).toBe(true);
});

test('a full disk is named, loses nothing that was acknowledged, and the chat goes on once there is room', async () => {
  const { core, pair, say, reopen } = await testCore();
  const { database } = core.store;
  const acknowledged = [await say('hello')];
  database.exec(`PRAGMA max_page_count = ${database.value('PRAGMA page_count') + 12}`);
  const fill = async () => {
    for (let part = 0; part < 50; part++) acknowledged.push(await say(`Part ${part}. ${'It rained. '.repeat(200)}`));
  };
  await expect(fill()).rejects.toMatchObject({ code: 'DISK_FULL', retryable: true });
  database.exec('PRAGMA max_page_count = 1000000');
  acknowledged.push(await say('room again'));
  await core.close();
  const again = reopen();
  const kept = again.transcript.page(again.conversations.find(pair).id, { limit: 500 }).messages.map(({ id }) => id);
  expect(kept).toEqual(expect.arrayContaining(acknowledged.flatMap((turn) => [turn.userMessageId, turn.replyId])));
  expect(again.store.findDamage()).toEqual([]);
});
