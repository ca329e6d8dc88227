import type { Database, SqlValue } from '../../../platform/database/database.ts';
import { keyColumns } from './staging.ts';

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
