import { existsSync, mkdirSync, realpathSync } from 'node:fs';
import { join } from 'node:path';
import type { z } from 'zod';
import { encryptFiles } from '../encryption/convert.ts';
import { refreshCarriedKeys, type Unlocking, unlockFolder } from '../encryption/folder-key.ts';
import { RapportError, systemCodeOf, toRapportError } from '../errors.ts';
import { removeCutOffCopies } from './backup-files.ts';
import { BACKUPS_FOLDER, listBackups } from './backup-names.ts';
import { DATABASE_FILE, Database, hasContents, readWithoutMapping } from './database.ts';
import { type FolderLock, lockFolder } from './folder-lock.ts';
import { readableVersion } from './format.ts';
import { migrate } from './migrate.ts';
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

export interface StoreOptions extends Unlocking {
  folder: string;
  /** The data key, from a host that has unlocked the folder already. */
  key?: string;
  /** Makes a new database although there are backups of a lost one. */
  startsAfresh?: boolean;
  /** What a second process is told holds the folder. */
  program: string;
  /** An owner runs turns, jobs and migrations. A guest works beside one, in short transactions. */
  access: 'owner' | 'guest';
}

/** An open data folder. A service that needs a feature's tables asks for `Store & ThoseTables`. */
export type Store = ReturnType<typeof assemble>;

function assemble(folder: string, key: string | undefined, database: Database, lock: FolderLock | undefined) {
  return {
    folder,
    /** The data key, if the folder is encrypted. */
    key,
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

export function explain(error: unknown, folder: string): RapportError {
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

/** What cannot be encrypted now, on a full disk say, still opens, and Settings names it. */
function finishEncrypting(folder: string, key: string): void {
  try {
    encryptFiles(folder, key);
    refreshCarriedKeys(folder);
  } catch {}
}

export function openStore(options: StoreOptions): Store {
  const { folder: chosenFolder, program, access } = options;
  let lock: FolderLock | undefined;
  let database: Database | undefined;
  try {
    mkdirSync(chosenFolder, { recursive: true, mode: 0o700 });
    const folder = realpathSync(chosenFolder);
    const path = join(folder, DATABASE_FILE);
    if (access === 'owner' || !existsSync(path)) lock = lockFolder(folder, program);
    if (lock) removeCutOffCopies(folder);
    if (!hasContents(path) && !options.startsAfresh && listBackups(folder).length > 0) {
      const advice = `Restore a copy from ${join(folder, BACKUPS_FOLDER)}, or move that folder away to start afresh.`;
      throw new RapportError('DATA_DAMAGED', `${path} is missing or empty. ${advice}`);
    }
    const key = options.key ?? unlockFolder(folder, options);
    if (key && lock) finishEncrypting(folder, key);
    database = new Database(path, { key });
    readWithoutMapping(database);
    // A backup that was put in place is up to date, but not yet in WAL mode.
    if (readableVersion(database) < CURRENT_FORMAT || lock) {
      lock ??= lockFolder(folder, program);
      migrate(database);
    }
    if (access === 'owner') return assemble(folder, key, database, lock);
    lock?.release();
    return assemble(folder, key, database, undefined);
  } catch (error) {
    database?.close();
    lock?.release();
    throw explain(error, chosenFolder);
  }
}
