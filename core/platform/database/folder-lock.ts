import { rmSync } from 'node:fs';
import { hostname } from 'node:os';
import { join } from 'node:path';
import Sqlite from 'better-sqlite3';
import { RapportError, systemCodeOf } from '../errors.ts';

const LOCK_FILE = 'rapport.lock';
/** Long enough for another process to finish writing its name. */
const WAIT_FOR_OWNER_MS = 2_000;

interface Owner {
  pid: number;
  host: string;
  program: string;
}

export interface FolderLock {
  release(): void;
}

/** Writes this process's name, which SQLite allows only while nobody is reading the file. */
function claimIfFree(connection: Sqlite.Database, self: Owner): void {
  try {
    connection.exec('BEGIN EXCLUSIVE');
  } catch (error) {
    if (systemCodeOf(error) === 'SQLITE_BUSY') return;
    throw error;
  }
  connection.exec('DROP TABLE IF EXISTS owner; CREATE TABLE owner (pid, host, program)');
  connection.prepare('INSERT INTO owner VALUES (:pid, :host, :program)').run(self);
  connection.exec('COMMIT');
}

function hold(folder: string, self: Owner): FolderLock {
  const connection = new Sqlite(join(folder, LOCK_FILE), { timeout: 0 });
  try {
    claimIfFree(connection, self);
    connection.exec(`PRAGMA busy_timeout = ${WAIT_FOR_OWNER_MS}`);
    connection.exec('BEGIN');
    const owner = connection.prepare('SELECT pid, host, program FROM owner').get() as Owner | undefined;
    if (owner?.pid === self.pid && owner.host === self.host) return { release: () => connection.close() };
    const who = owner ? `${owner.program} (process ${owner.pid})` : 'another process';
    throw new RapportError('DATA_IN_USE', `${folder} is in use by ${who}. Close that, or choose another data folder.`, {
      retryable: true,
    });
  } catch (error) {
    connection.close();
    throw error;
  }
}

/**
 * Makes this process the one that runs turns, jobs and migrations in a folder. The lock is an open read of a tiny
 * SQLite file: cores in one process share it, and the operating system drops it when the process dies.
 */
export function lockFolder(folder: string, program: string): FolderLock {
  const self = { pid: process.pid, host: hostname(), program };
  try {
    return hold(folder, self);
  } catch (error) {
    if (!/^SQLITE_(NOTADB|CORRUPT)/.test(systemCodeOf(error) ?? '')) throw error;
    // A power cut can leave the file full of zeros, and it holds nothing worth keeping.
    rmSync(join(folder, LOCK_FILE));
    return hold(folder, self);
  }
}
