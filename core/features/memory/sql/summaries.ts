import type { Database } from '../../../platform/database/database.ts';
import { LIST } from './sql.ts';

export interface Summary {
  id: number;
  /** The last message that it covers. */
  lastSeq: number;
  text: string;
}

/** Rolling summaries, and the conversations whose summary may have fallen behind. */
export class SummaryStore {
  readonly #database: Database;

  constructor(database: Database) {
    this.#database = database;
  }

  /** The one that reaches furthest along the selected branch, short of a seq. */
  before(conversationId: string, seq: number): Summary | undefined {
    return this.#database.get<Summary>(
      `SELECT s.id, last_seq AS lastSeq, s.text FROM summaries s CROSS JOIN messages ON seq = last_seq
       WHERE s.conversation_id = ? AND last_seq < ? AND on_path = 1 ORDER BY last_seq DESC LIMIT 1`,
      conversationId,
      seq,
    );
  }

  textOf(pairId: number, id: number): string | undefined {
    const sql =
      'SELECT text FROM summaries s JOIN conversations c ON c.id = conversation_id WHERE s.id = ? AND pair_id = ?';
    return this.#database.value<string>(sql, id, pairId);
  }

  /** Where the history in the latest reply's prompt began: what is before that needs a summary. */
  windowStart(conversationId: string): number {
    const sql = `SELECT window_start FROM messages
      WHERE conversation_id = ? AND on_path = 1 AND deleted = 0 AND window_start NOT NULL ORDER BY seq DESC LIMIT 1`;
    return this.#database.value<number>(sql, conversationId) ?? 0;
  }

  insert(conversationId: string, lastSeq: number, text: string): void {
    const sql = 'INSERT INTO summaries (conversation_id, last_seq, text) VALUES (?, ?, ?)';
    this.#database.run(sql, conversationId, lastSeq, text);
  }

  /** Removes every summary that covers one of these messages, and queues the writing of new ones. */
  removeCovering(messageSeqs: number[]): void {
    const firsts = this.#database.all<{ id: string; seq: number }>(
      `SELECT conversation_id AS id, min(seq) AS seq FROM messages WHERE seq IN ${LIST} GROUP BY conversation_id`,
      JSON.stringify(messageSeqs),
    );
    for (const { id, seq } of firsts) {
      const { changes } = this.#database.run(
        'DELETE FROM summaries WHERE conversation_id = ? AND last_seq >= ?',
        id,
        seq,
      );
      if (changes > 0) this.enqueue(id);
    }
  }

  /** Removes the summaries that spell out a fact, as those of chats where the companion brought it up may. */
  removeQuoting(factId: string): void {
    this.removeCovering(
      this.#database.column<number>(
        `SELECT last_seq FROM statements t JOIN summaries s ON instr(lower(s.text), lower(rtrim(t.text, '.'))) > 0
         WHERE fact_id = ?`,
        factId,
      ),
    );
  }

  /** Does nothing for a conversation that has just been deleted. */
  enqueue(conversationId: string): void {
    this.#database.run('INSERT OR IGNORE INTO summary_queue SELECT id FROM conversations WHERE id = ?', conversationId);
  }

  dequeue(conversationId: string): void {
    this.#database.run('DELETE FROM summary_queue WHERE conversation_id = ?', conversationId);
  }

  queued(pairId: number): string[] {
    const sql =
      'SELECT id FROM summary_queue JOIN conversations ON id = conversation_id WHERE pair_id = ? ORDER BY recency DESC';
    return this.#database.column<string>(sql, pairId);
  }
}
