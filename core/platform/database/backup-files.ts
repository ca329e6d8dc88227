import { existsSync, mkdirSync, renameSync, rmSync, writeFileSync } from 'node:fs';
import { dirname, join } from 'node:path';
import { carryKeys, readKeys } from '../encryption/key-files.ts';
import { RapportError, systemCodeOf } from '../errors.ts';
import { syncFile, syncFolder } from '../files.ts';
import { cutOffBackups } from './backup-names.ts';
import { DATABASE_FILE, Database, type DatabaseFile } from './database.ts';
import { readableVersion } from './format.ts';

/** The files of one database, by what follows its name. */
export const DATABASE_SUFFIXES = ['', '-wal', '-shm', '-journal'];
export const PARTIAL_SUFFIX = '.partial';

/** Whether an error, ours or SQLite's, says that a database file is damaged. */
export function isDamage(error: unknown): boolean {
  return /^(DATA_DAMAGED|SQLITE_NOTADB|SQLITE_CORRUPT)/.test(systemCodeOf(error) ?? '');
}

function damaged(path: string, cause?: unknown): RapportError {
  return new RapportError('DATA_DAMAGED', `${path} is damaged. It has not been changed.`, { cause });
}

export function reading<Result>({ path, key }: DatabaseFile, work: (database: Database) => Result): Result {
  let database: Database | undefined;
  try {
    database = new Database(path, { readonly: true, key });
    return work(database);
  } catch (error) {
    throw isDamage(error) ? damaged(path, error) : error;
  } finally {
    database?.close();
  }
}

/** Reads every page, and throws if the file is damaged or from a newer Rapport. */
export function checkDatabase(file: DatabaseFile): void {
  reading(file, (database) => {
    readableVersion(database);
    if (database.value<string>('PRAGMA quick_check(1)') !== 'ok') throw damaged(file.path);
  });
}

/** For a backup: it must not be empty, and its indexes must match its tables too. */
export function verifyDatabase(file: DatabaseFile): void {
  reading(file, (database) => {
    if (readableVersion(database) === 0 || database.value<string>('PRAGMA integrity_check(1)') !== 'ok')
      throw damaged(file.path);
  });
}

export function removeDatabase(path: string): void {
  // The log goes first, so that it cannot be played into the next database of this name.
  for (const suffix of DATABASE_SUFFIXES.toReversed()) rmSync(`${path}${suffix}`, { force: true });
}

/** Removes the copies that a crash cut off. It needs the folder's lock. */
export function removeCutOffCopies(folder: string): void {
  removeDatabase(join(folder, `${DATABASE_FILE}${PARTIAL_SUFFIX}`));
  for (const path of cutOffBackups(folder)) rmSync(path, { force: true });
}

export function writing<Result>({ path, key }: DatabaseFile, work: (database: Database) => Result): Result {
  const database = new Database(path, { key });
  try {
    return work(database);
  } finally {
    database.close();
  }
}

/** Writes a verified copy, under the key of `to`, to the disk. */
export function writeCopy(from: Database, to: DatabaseFile): void {
  removeDatabase(to.path);
  mkdirSync(dirname(to.path), { recursive: true, mode: 0o700 });
  writeFileSync(to.path, '', { mode: 0o600 });
  from.run('VACUUM INTO ?', to.path);
  if (from.key !== to.key) writing({ path: to.path, key: from.key }, (copy) => copy.rekey(to.key));
  syncFile(to.path);
  verifyDatabase(to);
}

/** Has `write` make a file under another name, and gives it this one only if that succeeds. */
export function replaceFile(path: string, write: (partial: string) => void): void {
  const partial = `${path}${PARTIAL_SUFFIX}`;
  try {
    write(partial);
    renameSync(partial, path);
    syncFolder(dirname(path));
  } finally {
    removeDatabase(partial);
  }
}

/** Makes a backup of a database that may be in use. One that is encrypted carries its folder's keys. */
export function copyDatabase(from: DatabaseFile, to: DatabaseFile): void {
  replaceFile(to.path, (path) => {
    reading(from, (database) => writeCopy(database, { ...to, path }));
    const keys = to.key && readKeys(dirname(dirname(to.path)));
    if (keys) carryKeys(path, keys);
  });
}

/** Keeps every other program out of a database, and leaves it with no log, so that its file can be replaced afterwards. */
export function alone<Result>(file: DatabaseFile, work: (database: Database) => Result): Result {
  try {
    return writing(file, (database) => {
      database.exec('PRAGMA locking_mode = EXCLUSIVE; BEGIN EXCLUSIVE; COMMIT; PRAGMA journal_mode = DELETE');
      return work(database);
    });
  } catch (error) {
    if (systemCodeOf(error) !== 'SQLITE_BUSY') throw error;
    const message = `Another program is using ${file.path}. Close it and try again.`;
    throw new RapportError('DATA_IN_USE', message, { retryable: true });
  }
}

/** Moves a database with its log, which may hold its latest messages. */
export function moveDatabase(from: string, to: string): void {
  mkdirSync(dirname(to), { recursive: true, mode: 0o700 });
  for (const suffix of DATABASE_SUFFIXES.toReversed()) {
    if (existsSync(`${from}${suffix}`)) renameSync(`${from}${suffix}`, `${to}${suffix}`);
  }
}
