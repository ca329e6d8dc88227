import { createHash } from 'node:crypto';
import type { Database } from '../../platform/database/database.ts';
import type { StoredTrace } from './trace.ts';

export class TraceStore {
  readonly #database: Database;

  constructor(database: Database) {
    this.#database = database;
  }

  find(replySeq: number): StoredTrace | undefined {
    const trace = this.#database.value<string>('SELECT trace FROM traces WHERE reply_seq = ?', replySeq);
    return trace === undefined ? undefined : JSON.parse(trace);
  }

  insert(replySeq: number, trace: StoredTrace): void {
    this.#database.run('INSERT INTO traces (reply_seq, trace) VALUES (?, ?)', replySeq, JSON.stringify(trace));
  }

  /** Stores a template unless it is there already, and returns its hash. */
  keepTemplate(pairId: number, text: string): string {
    const hash = createHash('sha256').update(text).digest('base64url').slice(0, 22);
    this.#database.run('INSERT OR IGNORE INTO prompt_templates VALUES (?, ?, ?)', pairId, hash, text);
    return hash;
  }

  template(pairId: number, hash: string): string | undefined {
    const sql = 'SELECT text FROM prompt_templates WHERE pair_id = ? AND hash = ?';
    return this.#database.value<string>(sql, pairId, hash);
  }
}

export interface TraceTables {
  traces: TraceStore;
}
