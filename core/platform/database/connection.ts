export interface Statement {
  all(...parameters: unknown[]): unknown[];
  get(...parameters: unknown[]): unknown;
  run(...parameters: unknown[]): { changes: number; lastInsertRowid: number | bigint };
}

/** As much of better-sqlite3 as the store uses. An error's `code` begins with SQLite's name for it. */
export interface Connection {
  readonly open: boolean;
  prepare(sql: string): Statement;
  exec(sql: string): unknown;
  transaction<Result>(work: () => Result): { immediate(): Result };
  loadExtension(path: string): unknown;
  close(): unknown;
}

export interface ConnectionOptions {
  readonly?: boolean;
  /** How long to wait for another connection's lock. */
  timeoutMs: number;
}
