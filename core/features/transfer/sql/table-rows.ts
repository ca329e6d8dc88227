import type { Database, SqlValue } from '../../../platform/database/database.ts';
import { keyColumns, type Row } from './staging.ts';

/** A number read from an archive is kept as an id only if this leaves room for all the ids that will follow. */
const HIGHEST_KEPT_ID = 2 ** 40;

const matching = (row: Row) =>
  Object.keys(row)
    .map((column) => `${column} IS ?`)
    .join(' AND ');

/** Any table's rows, for the archive. Names of tables and columns must come from our own code or schema. */
export class TableRows {
  readonly #database: Database;

  constructor(database: Database) {
    this.#database = database;
  }

  /** Makes every read until the connection closes see the database as it is now. */
  holdStill(): void {
    this.#database.exec('BEGIN');
  }

  /** Without SQLite's own, and without those that a virtual table keeps for itself. */
  tableNames(): string[] {
    return this.#database.column(
      "SELECT name FROM pragma_table_list WHERE schema = 'main' AND type IN ('table', 'virtual') AND name NOT GLOB 'sqlite_*'",
    );
  }

  columns(table: string): string[] {
    return this.#database.column('SELECT name FROM pragma_table_info(?)', table);
  }

  keyColumns(table: string): string[] {
    return keyColumns(this.#database, table);
  }

  /** The table that each foreign key points at, by column. */
  foreignKeys(table: string): Record<string, string> {
    const sql = 'SELECT "from" AS source, "table" AS target FROM pragma_foreign_key_list(?)';
    const keys = this.#database.all<{ source: string; target: string }>(sql, table);
    return Object.fromEntries(keys.map(({ source, target }) => [source, target]));
  }

  /** Every row in the order in which it was added, read a few at a time. */
  *all(table: string, columns: string[], pageSize: number): Generator<Row> {
    const list = columns.join(', ');
    if (this.#database.value('SELECT wr FROM pragma_table_list(?)', table)) {
      return yield* this.#database.all<Row>(`SELECT ${list} FROM ${table} ORDER BY ${this.keyColumns(table).join()}`);
    }
    const sql = `SELECT rowid AS position, ${list} FROM ${table} WHERE rowid > ? ORDER BY rowid LIMIT ?`;
    for (let page = this.#database.all<Row>(sql, 0, pageSize); page.length > 0; ) {
      for (const { position: _position, ...row } of page) yield row;
      page = this.#database.all<Row>(sql, page.at(-1)?.position ?? null, pageSize);
    }
  }

  find(table: string, where: Row): Row | undefined {
    return this.#database.get<Row>(`SELECT * FROM ${table} WHERE ${matching(where)}`, ...Object.values(where));
  }

  findAll(table: string, where: Row): Row[] {
    const sql = `SELECT * FROM ${table} WHERE ${matching(where)} ORDER BY rowid`;
    return this.#database.all<Row>(sql, ...Object.values(where));
  }

  update(table: string, where: Row, column: string, value: SqlValue): void {
    this.#database.run(`UPDATE ${table} SET ${column} = ? WHERE ${matching(where)}`, value, ...Object.values(where));
  }

  delete(table: string, where: Row): void {
    this.#database.run(`DELETE FROM ${table} WHERE ${matching(where)}`, ...Object.values(where));
  }

  /** The wanted id if a table has not counted that far, or else null, for SQLite to give the next. */
  idIfAhead(table: string, wanted: number): number | null {
    const last = this.#database.value<number>('SELECT seq FROM sqlite_sequence WHERE name = ?', table) ?? 0;
    return wanted > last && wanted < HIGHEST_KEPT_ID ? wanted : null;
  }
}

/** What a person would count in the database: the messages are those that can be seen. */
export function archiveCounts(database: Database) {
  const count = (table: string) => database.value<number>(`SELECT count(*) FROM ${table}`) ?? 0;
  const said = database.get<{ messages: number; userMessages: number; firstAt: number | null }>(
    `SELECT count(*) AS messages, count(*) FILTER (WHERE role = 'user') AS userMessages, min(at) AS firstAt
     FROM messages WHERE on_path = 1 AND deleted = 0`,
  );
  const { messages = 0, userMessages = 0, firstAt = null } = said ?? {};
  return {
    personas: count('personas'),
    conversations: count('conversations'),
    messages,
    userMessages,
    facts: count('facts'),
    firstAt,
  };
}
