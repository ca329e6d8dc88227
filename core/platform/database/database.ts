import { existsSync, statSync } from 'node:fs';
import Sqlite from 'better-sqlite3';
import * as sqliteVec from 'sqlite-vec';
import { closed, systemCodeOf } from '../errors.ts';
import { readBytes } from '../files.ts';

export const DATABASE_FILE = 'rapport.db';
const BUSY_TIMEOUT_MS = 10_000;
const MMAP_BYTES = 256 * 1024 * 1024;

export type SqlValue = string | number | bigint | Uint8Array | null;
/** Positional values, or one object of named ones. */
type SqlParameters = SqlValue[] | [object];

/** What a worker needs to open a database. */
export interface DatabaseFile {
  path: string;
  /** The folder's data key. A file that has yet to be encrypted opens without it. */
  key?: string;
}

const PLAIN_HEADER = 'SQLite format 3\0';
/** The header's bytes 20 to 23 stay readable, and the first counts what the cipher takes of each page. */
const ENCRYPTED_HEADER = { at: 20, hex: '40402020' };

/** To SQLite, an empty or missing file is a new database. */
export const hasContents = (path: string): boolean => existsSync(path) && statSync(path).size > 0;

/** Whether a file is a database that opens with no key. */
export function isPlain(path: string): boolean {
  if (!existsSync(path)) return false;
  if (!existsSync(`${path}-shm`)) return readBytes(path, 0, PLAIN_HEADER.length).toString() === PLAIN_HEADER;
  // It may be open, and closing a descriptor of our own would drop every lock that this process has on it.
  const connection = new Sqlite(path, { readonly: true, timeout: BUSY_TIMEOUT_MS });
  try {
    return connection.pragma('page_count', { simple: true }) !== 0;
  } catch (error) {
    return systemCodeOf(error) !== 'SQLITE_NOTADB';
  } finally {
    connection.close();
  }
}

/** Tells an encrypted file from a damaged one. Not for a database that this process has open with its key. */
export const isEncrypted = (path: string): boolean =>
  existsSync(path) &&
  !isPlain(path) &&
  readBytes(path, ENCRYPTED_HEADER.at, 4).toString('hex') === ENCRYPTED_HEADER.hex;

/** AEGIS is the cheapest of the ciphers that also notice a changed page. */
const keying = (pragma: 'key' | 'rekey', key: string) => `PRAGMA cipher = 'aegis'; PRAGMA ${pragma} = 'raw:${key}'`;

/** One SQLite connection that prepares each statement once. `Row` is the caller's word for the query's shape. */
export class Database {
  readonly path: string;
  /** The key with which this file is encrypted, if it is. */
  readonly key: string | undefined;
  /** How many of its writes are waiting or under way. A worker that shares this can let go of the lock at once. */
  readonly writes = new Int32Array(new SharedArrayBuffer(Int32Array.BYTES_PER_ELEMENT));
  readonly #connection: Sqlite.Database;
  readonly #statements = new Map<string, Sqlite.Statement>();

  /** Writes nothing to the file, so that a damaged or newer one can be looked at safely. */
  constructor(path: string, { readonly = false, key }: { readonly?: boolean; key?: string } = {}) {
    this.path = path;
    this.key = key && !isPlain(path) ? key : undefined;
    this.#connection = new Sqlite(path, { readonly, timeout: BUSY_TIMEOUT_MS });
    try {
      if (this.key) this.#connection.exec(keying('key', this.key));
      sqliteVec.load(this.#connection);
      this.#connection.exec(`
        PRAGMA foreign_keys = ON;
        PRAGMA synchronous = FULL;
        PRAGMA secure_delete = ON;
        PRAGMA temp_store = MEMORY;
        PRAGMA mmap_size = ${MMAP_BYTES};
      `);
    } catch (error) {
      this.#connection.close();
      throw error;
    }
  }

  get isOpen(): boolean {
    return this.#connection.open;
  }

  get file(): DatabaseFile {
    return { path: this.path, key: this.key };
  }

  /** Rewrites the file in place, with another key or none. It is not safe against a crash, so it is for copies. */
  rekey(key: string | undefined): void {
    this.exec('PRAGMA journal_mode = MEMORY');
    this.exec(key ? keying('rekey', key) : "PRAGMA rekey = ''");
  }

  all<Row>(sql: string, ...parameters: SqlParameters): Row[] {
    return this.#prepare(sql).all(...parameters) as Row[];
  }

  get<Row>(sql: string, ...parameters: SqlParameters): Row | undefined {
    return this.#prepare(sql).get(...parameters) as Row | undefined;
  }

  /** The first column of every row. */
  column<Value>(sql: string, ...parameters: SqlParameters): Value[] {
    return this.all<Record<string, Value>>(sql, ...parameters).map((row) => Object.values(row)[0] as Value);
  }

  /** The first column of the first row. */
  value<Value>(sql: string, ...parameters: SqlParameters): Value | undefined {
    const row = this.get<Record<string, Value>>(sql, ...parameters);
    return row && Object.values(row)[0];
  }

  run(sql: string, ...parameters: SqlParameters): { changes: number; rowId: number } {
    const { changes, lastInsertRowid } = this.#writing(() => this.#prepare(sql).run(...parameters));
    return { changes, rowId: Number(lastInsertRowid) };
  }

  /** Lets this connection's queries call a function of a text. */
  define(name: string, work: (text: string) => string): void {
    this.#open().function(name, { deterministic: true }, (text) => work(String(text)));
  }

  exec(sql: string): void {
    this.#open().exec(sql);
  }

  /** Runs synchronous work as one write transaction, or as a savepoint inside another. */
  transaction<Result>(work: () => Result): Result {
    return this.#writing(() => this.#open().transaction(work).immediate());
  }

  close(): void {
    this.#statements.clear();
    this.#connection.close();
  }

  #writing<Result>(write: () => Result): Result {
    Atomics.add(this.writes, 0, 1);
    try {
      return write();
    } finally {
      Atomics.sub(this.writes, 0, 1);
    }
  }

  #open(): Sqlite.Database {
    if (!this.isOpen) throw closed();
    return this.#connection;
  }

  #prepare(sql: string): Sqlite.Statement {
    const statement = this.#statements.get(sql) ?? this.#open().prepare(sql);
    this.#statements.set(sql, statement);
    return statement;
  }
}

/** For a connection that stays open. Mapped pages count as the process's memory, again for each connection. */
export function readWithoutMapping(database: Database): void {
  database.exec('PRAGMA mmap_size = 0');
}

/** For a queue's rows: those that an import put there wait until it commits. */
export const IS_COMMITTED = 'import_id NOT IN (SELECT id FROM unfinished_imports)';
