import { setTimeout as sleep } from 'node:timers/promises';
import type { Database, SqlValue } from '../../../platform/database/database.ts';

export type Row = Record<string, SqlValue>;

/** About the longest that a batch keeps another process waiting. */
const BATCH_MS = 15;

/** The columns of a table's primary key, in order. */
export function keyColumns(database: Database, table: string): string[] {
  return database.column<string>('SELECT name FROM pragma_table_info(?) WHERE pk > 0 ORDER BY pk', table);
}

/**
 * Adds an import's rows in short transactions, on a connection of its own, and logs each for `UnfinishedImports` to
 * take back. It only ever inserts. So that a chat can go on, it gives way to the main thread's writes, and leaves the
 * database free half of the time for other processes.
 */
export class Staging {
  readonly database: Database;
  readonly importId: number;
  readonly #signal: AbortSignal;
  readonly #mainWrites: Database['writes'];
  readonly #keyColumns = new Map<string, string[]>();
  readonly #added = new Map<string, SqlValue[][]>();
  #restUntil = 0;

  constructor(database: Database, importId: number, signal: AbortSignal, mainWrites: Database['writes']) {
    this.database = database;
    this.importId = importId;
    this.#signal = signal;
    this.#mainWrites = mainWrites;
    // The commit of the whole import is synced, and with it all that went before.
    database.exec('PRAGMA synchronous = NORMAL');
    // Mapped pages would count as this process's memory, as many as the import writes.
    database.exec('PRAGMA mmap_size = 0');
  }

  /** Calls `add` for each item, inside a transaction. */
  async each<Item>(items: Iterable<Item>, add: (item: Item) => void): Promise<void> {
    const remaining = items[Symbol.iterator]();
    for (let next = remaining.next(); !next.done; ) {
      const restMs = this.#restUntil - performance.now();
      if (restMs > BATCH_MS) await sleep(restMs);
      while (this.#isWanted()) await sleep(1);
      this.#signal.throwIfAborted();
      const start = performance.now();
      this.database.transaction(() => {
        do {
          add(next.value);
          next = remaining.next();
        } while (!next.done && !this.#isWanted() && performance.now() - start < BATCH_MS);
        this.#log();
      });
      this.#restUntil = Math.max(start, this.#restUntil) + 2 * (performance.now() - start);
    }
  }

  /** Returns the rowid. The names of the table and its columns must come from our own code or schema. */
  insert(table: string, row: Row): number {
    const columns = Object.keys(row);
    const sql = `INSERT INTO ${table} (${columns.join(', ')}) VALUES (${columns.map(() => '?').join(', ')})`;
    const { rowId } = this.database.run(sql, ...Object.values(row));
    const key = this.#keyColumns.get(table) ?? keyColumns(this.database, table);
    const added = this.#added.get(table) ?? [];
    added.push(key.map((column) => row[column] ?? rowId));
    this.#keyColumns.set(table, key);
    this.#added.set(table, added);
    return rowId;
  }

  /** SQLite's own waiting backs off by up to 100 ms, and can miss one free moment after another. */
  #isWanted(): boolean {
    return Atomics.load(this.#mainWrites, 0) > 0;
  }

  #log(): void {
    for (const [table, keys] of this.#added) {
      const sql = 'INSERT INTO staged_rows (import_id, table_name, keys) VALUES (?, ?, ?)';
      this.database.run(sql, this.importId, table, JSON.stringify(keys));
    }
    this.#added.clear();
  }
}
