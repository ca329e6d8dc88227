import { dirname, join } from 'node:path';
import { copyDatabase } from './backup-files.ts';
import { BACKUPS_FOLDER } from './backup-names.ts';
import type { Database } from './database.ts';
import { APPLICATION_ID, readableVersion } from './format.ts';
import { MIGRATIONS, type Migration } from './migrations/index.ts';

/** Applies the migrations that a database lacks, a transaction a step. */
export function upgrade(database: Database, migrations: readonly Migration[] = MIGRATIONS): void {
  const version = readableVersion(database);
  const pending = migrations.filter((migration) => migration.version > version);
  const apply = (migration: Migration) =>
    database.transaction(() => {
      database.exec(migration.sql);
      database.exec(`PRAGMA user_version = ${migration.version}; PRAGMA application_id = ${APPLICATION_ID}`);
    });
  // A new database has nothing to keep, so it is made whole or not at all.
  if (version === 0) database.transaction(() => pending.forEach(apply));
  else pending.forEach(apply);
}

/** Brings a folder's database up to date, after copying what was there. */
export function migrate(database: Database, migrations: readonly Migration[] = MIGRATIONS): void {
  const version = readableVersion(database);
  database.exec('PRAGMA journal_mode = WAL');
  if (version > 0 && migrations.some((migration) => migration.version > version)) {
    const path = join(dirname(database.path), BACKUPS_FOLDER, `format-${version}-${Date.now()}.db`);
    copyDatabase(database.file, { path, key: database.key });
  }
  upgrade(database, migrations);
}
