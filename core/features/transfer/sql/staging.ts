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

export interface UnfinishedImport {
  id: number;
  process: string;
  lastEntryId: number;
}

/**
 * Rows go last first, so whatever still hangs from one was written by the user during the import. Such a row stays:
 * taking back an import must never take a message with it.
 */
const STILL_NEEDED: Record<string, string> = {
  messages: 'SELECT 1 FROM messages c WHERE c.conversation_id = t.conversation_id AND c.parent_seq = t.seq',
  conversations: 'SELECT 1 FROM messages WHERE conversation_id = t.id',
  facts: 'SELECT 1 FROM statements WHERE fact_id = t.id',
  pairs: `SELECT 1 FROM conversations WHERE pair_id = t.id UNION ALL SELECT 1 FROM ledger WHERE pair_id = t.id
          UNION ALL SELECT 1 FROM facts WHERE pair_id = t.id`,
  users: 'SELECT 1 FROM pairs WHERE user_id = t.id',
  persona_versions: 'SELECT 1 FROM pairs WHERE persona_key = t.persona_key AND t.version = 1',
  personas: 'SELECT 1 FROM pairs WHERE persona_key = t.key',
};

/** The imports whose rows are in the database without having been committed. */
export class UnfinishedImports {
  readonly #database: Database;

  constructor(database: Database) {
    this.#database = database;
  }

  list(): UnfinishedImport[] {
    return this.#database.all(
      'SELECT id, process, last_entry_id AS lastEntryId FROM unfinished_imports ORDER BY id DESC',
    );
  }

  begin(process: string): UnfinishedImport {
    const lastEntryId = this.#database.value<number | null>('SELECT max(id) FROM ledger') ?? 0;
    const sql = 'INSERT INTO unfinished_imports (process, last_entry_id) VALUES (?, ?)';
    return { id: this.#database.run(sql, process, lastEntryId).rowId, process, lastEntryId };
  }

  /** Whatever the import has staged and not undone now stays. */
  end(id: number): void {
    this.#database.run('DELETE FROM unfinished_imports WHERE id = ?', id);
  }

  /** Takes back the last batch. False if there was none. */
  undoBatch(id: number): boolean {
    return this.#database.transaction(() => {
      const batch = this.#database.get<{ name: string; keys: string }>(
        `DELETE FROM staged_rows WHERE id = (SELECT max(id) FROM staged_rows WHERE import_id = ?)
         RETURNING table_name AS name, keys`,
        id,
      );
      if (batch) this.#remove(batch.name, JSON.parse(batch.keys));
      return batch !== undefined;
    });
  }

  #remove(table: string, keys: SqlValue[][]): void {
    const conditions = keyColumns(this.#database, table).map((column) => `${column} = ?`);
    if (table in STILL_NEEDED) conditions.push(`NOT EXISTS (${STILL_NEEDED[table]})`);
    const sql = `DELETE FROM ${table} AS t WHERE ${conditions.join(' AND ')}`;
    const removed = keys.reverse().filter((key) => this.#database.run(sql, ...key).changes > 0);
    if (table !== 'messages') return;
    // No foreign key reaches a virtual table.
    const words = 'DELETE FROM message_words WHERE rowid IN (SELECT value FROM json_each(?))';
    this.#database.run(words, JSON.stringify(removed.flat()));
  }
}
