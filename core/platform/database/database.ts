import Sqlite from 'better-sqlite3';
import * as sqliteVec from 'sqlite-vec';
import { closed } from '../errors.ts';

export const DATABASE_FILE = 'rapport.db';
const BUSY_TIMEOUT_MS = 10_000;
const MMAP_BYTES = 256 * 1024 * 1024;

export type SqlValue = string | number | bigint | Uint8Array | null;
/** Positional values, or one object of named ones. */
type SqlParameters = SqlValue[] | [object];

/** One SQLite connection that prepares each statement once. `Row` is the caller's word for the query's shape. */
export class Database {
  readonly path: string;
  /** How many of its writes are waiting or under way. A worker that shares this can let go of the lock at once. */
  readonly writes = new Int32Array(new SharedArrayBuffer(Int32Array.BYTES_PER_ELEMENT));
  readonly #connection: Sqlite.Database;
  readonly #statements = new Map<string, Sqlite.Statement>();

  /** Writes nothing to the file, so that a damaged or newer one can be looked at safely. */
  constructor(path: string, { readonly = false } = {}) {
    this.path = path;
    this.#connection = new Sqlite(path, { readonly, timeout: BUSY_TIMEOUT_MS });
    try {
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
