import type { Database } from '../../../platform/database/database.ts';
import { LIST } from './sql.ts';

const NOTE = 'INSERT OR REPLACE INTO forgotten (kind, id, at, role, length)';

/** The list of what was forgotten, by which it leaves the backups and stays out of imports. */
export class ForgottenList {
  readonly #database: Database;

  constructor(database: Database) {
    this.#database = database;
  }

  note(kind: 'fact' | 'goal', id: string): void {
    this.#database.run(`${NOTE} VALUES (?, ?, NULL, NULL, NULL)`, kind, id);
  }

  /** Call it while they still have their words. */
  noteMessages(kind: 'message' | 'hidden' | 'tools', seqs: number[]): void {
    const sql = `${NOTE} SELECT ?, id, at, role, length(text) FROM messages WHERE seq IN ${LIST} AND deleted = 0`;
    this.#database.run(sql, kind, JSON.stringify(seqs));
  }

  /** Call it while the conversation still has the title. */
  noteTitle(conversationId: string): void {
    const sql = `${NOTE} SELECT 'title', id, NULL, NULL, length(title) FROM conversations WHERE id = ?`;
    this.#database.run(sql, conversationId);
  }
}
