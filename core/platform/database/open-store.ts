import { existsSync, mkdirSync, realpathSync } from 'node:fs';
import { join } from 'node:path';
import type { z } from 'zod';
import { RapportError, systemCodeOf, toRapportError } from '../errors.ts';
import { DATABASE_FILE, Database, readWithoutMapping } from './database.ts';
import { type FolderLock, lockFolder } from './folder-lock.ts';
import { BACKUPS_FOLDER, migrate, readableVersion } from './migrate.ts';
import { CURRENT_FORMAT } from './migrations/index.ts';

export class SettingStore {
  readonly #database: Database;

  constructor(database: Database) {
    this.#database = database;
  }

  /** The stored value, or the schema's default when there is none. */
  read<Schema extends z.ZodType>(key: string, schema: Schema): z.output<Schema> {
    const stored = this.#database.value<string>('SELECT value FROM settings WHERE key = ?', key);
    return schema.parse(stored === undefined ? undefined : JSON.parse(stored));
  }

  write(key: string, value: unknown): void {
    this.#database.run('INSERT OR REPLACE INTO settings (key, value) VALUES (?, ?)', key, JSON.stringify(value));
  }
}

export interface StoreOptions {
  folder: string;
  /** What a second process is told holds the folder. */
  program: string;
  /** An owner runs turns, jobs and migrations. A guest works beside one, in short transactions. */
  access: 'owner' | 'guest';
}

/** An open data folder. A service that needs a feature's tables asks for `Store & ThoseTables`. */
export type Store = ReturnType<typeof assemble>;

function assemble(folder: string, database: Database, lock: FolderLock | undefined) {
  return {
    folder,
    isOwner: lock !== undefined,
    /** Each feature builds its own tables on this. */
    database,
    settings: new SettingStore(database),
    transaction: <Result>(work: () => Result): Result => database.transaction(work),
    /** SQLite's findings. None means that the file is sound. */
    findDamage: (): string[] => database.column<string>('PRAGMA quick_check').filter((line) => line !== 'ok'),
    close(): void {
      database.close();
      lock?.release();
    },
  };
}

function explain(error: unknown, folder: string): RapportError {
  const code = systemCodeOf(error) ?? '';
  if (/^SQLITE_(NOTADB|CORRUPT)/.test(code)) {
    const advice = `It has not been changed. Restore a copy from ${join(folder, BACKUPS_FOLDER)}, or move it away.`;
    return new RapportError('DATA_DAMAGED', `${join(folder, DATABASE_FILE)} is damaged. ${advice}`, { cause: error });
  }
  if (/^(EACCES|EPERM|EROFS|ENOTDIR|EEXIST|ENOENT|SQLITE_CANTOPEN|SQLITE_READONLY)/.test(code)) {
    const message = `${folder} cannot be used as the data folder (${code}). Choose a folder that you can write to.`;
    return new RapportError('DATA_UNWRITABLE', message, { cause: error });
  }
  return toRapportError(error);
}

export function openStore({ folder: chosenFolder, program, access }: StoreOptions): Store {
  let lock: FolderLock | undefined;
  let database: Database | undefined;
  try {
    mkdirSync(chosenFolder, { recursive: true, mode: 0o700 });
    const folder = realpathSync(chosenFolder);
    const path = join(folder, DATABASE_FILE);
    if (access === 'owner' || !existsSync(path)) lock = lockFolder(folder, program);
    database = new Database(path);
    readWithoutMapping(database);
    // A backup that was put in place is up to date, but not yet in WAL mode.
    if (readableVersion(database) < CURRENT_FORMAT || lock) {
      lock ??= lockFolder(folder, program);
      migrate(database);
    }
    if (access === 'owner') return assemble(folder, database, lock);
    lock?.release();
    return assemble(folder, database, undefined);
  } catch (error) {
    database?.close();
    lock?.release();
    throw explain(error, chosenFolder);
  }
}
