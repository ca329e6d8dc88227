import { closeSync, existsSync, fsyncSync, mkdirSync, openSync, renameSync, rmSync } from 'node:fs';
import { dirname } from 'node:path';
import Sqlite from 'better-sqlite3';
import { RapportError, systemCodeOf } from '../errors.ts';
import { Database } from './database.ts';
import { readableVersion } from './migrate.ts';

/** The files of one database, by what follows its name. */
export const DATABASE_SUFFIXES = ['', '-wal', '-shm', '-journal'];
export const PARTIAL_SUFFIX = '.partial';
/** Backing up in one step holds the destination for one transaction. It runs in a worker. */
const ALL_PAGES = 0x7fffffff;

/** Whether an error, ours or SQLite's, says that a database file is damaged. */
export function isDamage(error: unknown): boolean {
  return /^(DATA_DAMAGED|SQLITE_NOTADB|SQLITE_CORRUPT)/.test(systemCodeOf(error) ?? '');
}

function damaged(path: string, cause?: unknown): RapportError {
  return new RapportError('DATA_DAMAGED', `${path} is damaged. It has not been changed.`, { cause });
}

function reading<Result>(path: string, work: (database: Database) => Result): Result {
  let database: Database | undefined;
  try {
    database = new Database(path, { readonly: true });
    return work(database);
  } catch (error) {
    throw isDamage(error) ? damaged(path, error) : error;
  } finally {
    database?.close();
  }
}

/** Reads every page, and throws if the file is damaged or from a newer Rapport. */
export function checkDatabase(path: string): void {
  reading(path, (database) => {
    readableVersion(database);
    if (database.value<string>('PRAGMA quick_check(1)') !== 'ok') throw damaged(path);
  });
}

/** For a backup: it must not be empty, and its indexes must match its tables too. */
export function verifyDatabase(path: string): void {
  reading(path, (database) => {
    if (readableVersion(database) === 0 || database.value<string>('PRAGMA integrity_check(1)') !== 'ok')
      throw damaged(path);
  });
}

/** Copies a database that may be in use. The copy gets its name only once it is verified and on the disk. */
export function copyDatabase(from: string, to: string): void {
  const partial = `${to}${PARTIAL_SUFFIX}`;
  mkdirSync(dirname(to), { recursive: true, mode: 0o700 });
  const file = openSync(partial, 'w', 0o600);
  try {
    try {
      reading(from, (database) => database.run('VACUUM INTO ?', partial));
      fsyncSync(file);
    } finally {
      closeSync(file);
    }
    verifyDatabase(partial);
    renameSync(partial, to);
  } finally {
    for (const suffix of DATABASE_SUFFIXES) rmSync(`${partial}${suffix}`, { force: true });
  }
}

/** Makes a database hold what a backup does, in one transaction. A program that reads it meanwhile comes to no harm. */
export async function overwriteDatabase(path: string, backup: string): Promise<void> {
  const source = new Sqlite(backup, { readonly: true });
  try {
    const { remainingPages, totalPages } = await source.backup(path, { progress: () => ALL_PAGES });
    if (remainingPages > 0 || totalPages === 0) {
      throw new RapportError('DATA_IN_USE', `Another program is writing to ${path}. Close it and try again.`, {
        retryable: true,
      });
    }
  } finally {
    source.close();
  }
}

/** Moves a database with its log, which may hold its latest messages. */
export function moveDatabase(from: string, to: string): void {
  mkdirSync(dirname(to), { recursive: true, mode: 0o700 });
  for (const suffix of DATABASE_SUFFIXES.toReversed()) {
    if (existsSync(`${from}${suffix}`)) renameSync(`${from}${suffix}`, `${to}${suffix}`);
  }
}
