import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { readdirSync, readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, onTestFinished, test } from 'vitest';
import { DATABASE_FILE, Database } from '../../core/platform/database/database.ts';
import { migrate } from '../../core/platform/database/migrate.ts';
import { CURRENT_FORMAT, MIGRATIONS } from '../../core/platform/database/migrations/index.ts';
import { openStore } from '../../core/platform/database/open-store.ts';
import { temporaryFolder } from '../support/test-core.ts';

function open(folder: string, access: 'owner' | 'guest' = 'owner') {
  const store = openStore({ folder, program: 'a test', access });
  onTestFinished(store.close);
  return store;
}

const failureOf = (work: () => unknown) => Promise.try(work).catch((error) => error);

async function ownerProcess(folder: string) {
  const module = JSON.stringify(new URL('../../core/platform/database/open-store.ts', import.meta.url).href);
  const program = `const { openStore } = await import(${module});
    globalThis.store = openStore({ folder: process.argv[1], program: 'the first one', access: 'owner' });
    console.log('open'); setInterval(() => {}, 1000);`;
  const child = spawn(process.execPath, ['--input-type=module', '-e', program, folder]);
  onTestFinished(() => void child.kill());
  await once(child.stdout, 'data');
  return child;
}

test('a second process is told who has the folder, a guest is let in, and a dead owner is no obstacle', async () => {
  const folder = temporaryFolder();
  const child = await ownerProcess(folder);
  expect(await failureOf(() => open(folder))).toMatchObject({
    code: 'DATA_IN_USE',
    message: expect.stringContaining(`the first one (process ${child.pid})`),
  });
  expect(open(folder, 'guest').isOwner).toBe(false);
  child.kill('SIGKILL');
  await once(child, 'exit');
  expect(open(folder).isOwner).toBe(true);
});

test('it is opened durable, and a lock file full of zeros does not stop it', () => {
  const folder = temporaryFolder();
  writeFileSync(join(folder, 'rapport.lock'), Buffer.alloc(8_192));
  const { database } = open(folder);
  const pragmas = ['journal_mode', 'synchronous', 'foreign_keys', 'secure_delete'];
  expect(pragmas.map((name) => database.value(`PRAGMA ${name}`))).toEqual(['wal', 2, 1, 1]);
});

test.each([
  ['DATA_DAMAGED', (path) => writeFileSync(path, 'this was never a database'.repeat(400))],
  ['DATA_DAMAGED', (path) => execIn(path, 'CREATE TABLE recipes (name)')],
  [
    'DATA_DAMAGED',
    (path) => execIn(path, 'CREATE TABLE users (id); PRAGMA user_version = 6; PRAGMA application_id = 0x52505254'),
  ],
  ['DATA_TOO_NEW', (path) => execIn(path, 'PRAGMA user_version = 999')],
])('%s is reported and the file is left as it was', async (code, spoil) => {
  const folder = temporaryFolder();
  const path = join(folder, DATABASE_FILE);
  spoil(path);
  const before = readFileSync(path);
  expect(await failureOf(() => open(folder))).toMatchObject({ code });
  expect(readFileSync(path).equals(before)).toBe(true);
});

function execIn(path: string, sql: string) {
  const database = new Database(path);
  database.exec(sql);
  database.close();
}

test('a data folder that is a file is named', async () => {
  const path = join(temporaryFolder(), 'notes.txt');
  writeFileSync(path, '');
  expect(await failureOf(() => open(path))).toMatchObject({
    code: 'DATA_UNWRITABLE',
    message: expect.stringContaining(path),
  });
});

test('a migration comes after a backup, and one that fails changes nothing', () => {
  const folder = temporaryFolder();
  const { database } = open(folder);
  database.run("INSERT INTO users (id, created_at) VALUES ('ana', 0)");
  const version = CURRENT_FORMAT + 1;
  const broken = { version, description: 'Fails half way', sql: 'DELETE FROM users; SELECT 1 FROM nowhere' };
  expect(() => migrate(database, [...MIGRATIONS, broken])).toThrow('nowhere');
  expect([database.value('PRAGMA user_version'), database.value('SELECT count(*) FROM users')]).toEqual([
    CURRENT_FORMAT,
    1,
  ]);

  const [name] = readdirSync(join(folder, 'backups'));
  const backup = new Database(join(folder, 'backups', name), { readonly: true });
  expect(backup.column('SELECT id FROM users')).toEqual(['ana']);
  backup.close();
});
