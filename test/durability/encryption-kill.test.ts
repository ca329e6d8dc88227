import { hash } from 'node:crypto';
import { cpSync, readdirSync, watch } from 'node:fs';
import { join } from 'node:path';
import { expect, test } from 'vitest';
import { openCore } from '../../core/open-core.ts';
import { verifyDatabase } from '../../core/platform/database/backup-files.ts';
import { listBackups } from '../../core/platform/database/backup-names.ts';
import { bundleOf } from '../../scripts/test-bundles.ts';
import { CLI, runCli, startCli } from '../support/cli.ts';
import { heldFolder, PASSPHRASE } from '../support/held-folder.ts';
import { filesHolding } from '../support/memory.ts';
import { temporaryFolder } from '../support/test-core.ts';

const KILLS = Number(process.env.RAPPORT_KILLS ?? 12);
const SECRET = 'I keep a quokka in the attic';
const NEXT = 'the next passphrase';
/** What may open the folder after each kind of work is cut off. */
const SECRETS = { encrypt: [PASSPHRASE], decrypt: [PASSPHRASE], change: [PASSPHRASE, NEXT] };

async function prepared(isEncrypted) {
  const { holder, folder, say, backUp, encrypt } = await heldFolder();
  await say(SECRET);
  for (const _ of [1, 2]) await backUp();
  if (isEncrypted) await encrypt();
  await holder.close();
  return () => {
    const copy = temporaryFolder();
    cpSync(folder, copy, { recursive: true });
    return copy;
  };
}

/** Kills the work at this change to the folder's files. Gives how many it saw. */
async function run(work, folder, killAt = 0) {
  const command = [process.execPath, bundleOf('test/support/converting-process.ts')];
  const { child, ended } = startCli([work, folder, PASSPHRASE, NEXT], { command, env: { TMPDIR: folder } });
  let changes = 0;
  const count = (_, name) =>
    /partial|keys|^(manual-.*|rapport)\.db$/.test(name) && ++changes === killAt && child.kill('SIGKILL');
  const watchers = [folder, join(folder, 'backups')].map((path) => watch(path, count));
  const { stderr } = await ended;
  for (const watcher of watchers) watcher.close();
  expect(stderr).toBe('');
  return changes;
}

async function expectWhole(dataFolder, passphrases) {
  const [core] = passphrases.values().flatMap((passphrase) => {
    try {
      return [openCore({ program: 'a test', dataFolder, passphrase })];
    } catch (error) {
      expect(error.code).toBe('DATA_LOCKED');
      return [];
    }
  });
  const { database, key } = core.store;
  expect(database.column('PRAGMA integrity_check')).toEqual(['ok']);
  expect(database.column("SELECT text FROM messages WHERE role = 'user'")).toEqual([SECRET]);
  await core.close();
  expect(listBackups(dataFolder).map(({ path }) => verifyDatabase({ path, key }))).toHaveLength(2);
  if (key) expect(filesHolding(dataFolder, 'quokka')).toEqual([]);
  return key !== undefined;
}

test.each(Object.keys(SECRETS))(
  'killed at seeded points of its way, %s leaves a folder that opens whole, and is all encrypted or all plain',
  { timeout: KILLS * 20_000 },
  async (work) => {
    const copy = await prepared(work !== 'encrypt');
    const changes = await run(work, copy());
    expect(changes).toBeGreaterThan(3);
    for (let kill = 0; kill < KILLS / 3; kill++) {
      const folder = copy();
      await run(work, folder, 1 + (hash('sha256', `${work} ${kill}`, 'buffer').readUInt32LE() % changes));
      await expectWhole(folder, SECRETS[work]);
    }
  },
);

test('killed with messages in its log, an encrypted folder shows none and keeps all', async () => {
  const folder = (await prepared(true))();
  await run('write', folder);
  expect([readdirSync(folder).includes('rapport.db-wal'), filesHolding(folder, 'quokka')]).toEqual([true, []]);
  expect(() => openCore({ program: 'a test', dataFolder: folder })).toThrow('is locked');
  const core = openCore({ program: 'a test', dataFolder: folder, passphrase: PASSPHRASE });
  expect(core.store.users.find('default_user').name).toBe('Quokka');
  await core.close();
});

test.skipIf(process.platform === 'win32').each(['encrypt', 'decrypt'])(
  'with no room to %s, the folder stays as it was',
  async (work) => {
    const folder = (await prepared(work === 'decrypt'))();
    const command = ['sh', '-c', 'ulimit -f 200; exec "$@"', 'sh', ...CLI];
    const { status } = await runCli([work, '--data', folder], '', { command, env: { RAPPORT_PASSPHRASE: PASSPHRASE } });
    expect([status, await expectWhole(folder, [PASSPHRASE])]).toEqual([1, work === 'decrypt']);
  },
);
