import { mkdirSync } from 'node:fs';
import { dirname, join } from 'node:path';
import { RapportError } from '../errors.ts';
import type { Database } from './database.ts';
import type { Migration } from './migrations/index.ts';
import { CURRENT_FORMAT, FIRST_FORMAT, MIGRATIONS } from './migrations/index.ts';

export const BACKUPS_FOLDER = 'backups';
/** "RPRT", in the header field that SQLite keeps for this. */
const APPLICATION_ID = 0x52505254;

/** The format of an open database. Throws, having written nothing, if it cannot be read. */
export function readableVersion(database: Database): number {
  const version = database.value<number>('PRAGMA user_version') ?? 0;
  const isEmpty = database.value<number>('SELECT count(*) FROM sqlite_schema') === 0;
  if (version > CURRENT_FORMAT) {
    throw new RapportError(
      'DATA_TOO_NEW',
      `${database.path} was written by a newer Rapport (format ${version}; this one reads up to ${CURRENT_FORMAT}). It has not been changed. Update Rapport to open it.`,
    );
  }
  const isOurs = database.value<number>('PRAGMA application_id') === APPLICATION_ID;
  if (!isEmpty && !(isOurs && version >= FIRST_FORMAT)) {
    throw new RapportError(
      'DATA_DAMAGED',
      `${database.path} is not a database of any released Rapport. It has not been changed. Move it away, or choose another data folder.`,
    );
  }
  return version;
}

/** Brings the database up to date, a transaction a step, after copying what was there. */
export function migrate(database: Database, migrations: readonly Migration[] = MIGRATIONS): void {
  const version = readableVersion(database);
  database.exec('PRAGMA journal_mode = WAL');
  const pending = migrations.filter((migration) => migration.version > version);
  if (version > 0 && pending.length > 0) {
    const folder = join(dirname(database.path), BACKUPS_FOLDER);
    mkdirSync(folder, { recursive: true });
    database.run('VACUUM INTO ?', join(folder, `format-${version}-${Date.now()}.db`));
  }
  const apply = (migration: Migration) =>
    database.transaction(() => {
      database.exec(migration.sql);
      database.exec(`PRAGMA user_version = ${migration.version}; PRAGMA application_id = ${APPLICATION_ID}`);
    });
  // A new database has nothing to keep, so it is made whole or not at all.
  if (version === 0) database.transaction(() => pending.forEach(apply));
  else pending.forEach(apply);
}
