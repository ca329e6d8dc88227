import type { Emotion } from '../../../models/small/emotions.ts';
import type { Database } from '../../../platform/database/database.ts';
import { IS_COMMITTED } from '../../../platform/database/database.ts';
import type { ErrorJson } from '../../../platform/errors.ts';
import type { Message } from '../../conversations/index.ts';
import { LIST } from './sql.ts';

export interface Feeling {
  emotion: Emotion;
  intensity: number;
}

export type WaitingMessage = Pick<Message, 'seq' | 'id' | 'conversationId' | 'text' | 'speaker' | 'at' | 'zone'> &
  Feeling & { attempts: number; isImported: 0 | 1 };

const WAITING = 'FROM extractions e CROSS JOIN recallable_messages m ON seq = message_seq WHERE done = 0';
const COLUMNS = `seq, id, conversation_id AS conversationId, text, speaker, at, zone, emotion, intensity, attempts,
  e.import_id <> 0 AS isImported`;

/** The durable queue of messages to learn from. One on an unselected branch waits until that is selected again. */
export class ExtractionQueue {
  readonly #database: Database;

  constructor(database: Database) {
    this.#database = database;
  }

  add({ seq, pairId }: Message, { emotion, intensity }: Feeling, givesName: boolean): void {
    this.#database.run(
      'INSERT OR IGNORE INTO extractions (message_seq, pair_id, emotion, intensity, gives_name) VALUES (?, ?, ?, ?, ?)',
      ...[seq, pairId, emotion, intensity, Number(givesName)],
    );
  }

  /** Oldest first. */
  next(pairId: number, range: { afterSeq: number; maxAttempts: number; limit: number }): WaitingMessage[] {
    return this.#database.all<WaitingMessage>(
      `SELECT ${COLUMNS} ${WAITING} AND e.pair_id = :pairId AND message_seq > :afterSeq AND attempts < :maxAttempts
       AND ${IS_COMMITTED} ORDER BY message_seq LIMIT :limit`,
      { pairId, ...range },
    );
  }

  lastWithName(pairId: number): WaitingMessage | undefined {
    const sql = `SELECT ${COLUMNS} ${WAITING} AND gives_name = 1 AND e.pair_id = ? ORDER BY message_seq DESC LIMIT 1`;
    return this.#database.get<WaitingMessage>(sql, pairId);
  }

  areWaiting(seqs: number[]): boolean {
    const sql = `SELECT count(*) ${WAITING} AND message_seq IN ${LIST}`;
    return this.#database.value<number>(sql, JSON.stringify(seqs)) === seqs.length;
  }

  finish(seqs: number[]): void {
    const sql = `UPDATE extractions SET done = 1, error = NULL WHERE message_seq IN ${LIST}`;
    this.#database.run(sql, JSON.stringify(seqs));
  }

  /** Queues again each message that told a fact with words from one of these, since that fact is about to go. */
  reopenDependentsOf(seqs: number[]): void {
    this.#database.run(
      `UPDATE extractions SET done = 0 WHERE message_seq IN (
         SELECT max(message_seq) FROM statement_sources
         WHERE statement_id IN (SELECT statement_id FROM statement_sources WHERE message_seq IN ${LIST})
         GROUP BY statement_id)`,
      JSON.stringify(seqs),
    );
  }

  fail(seqs: number[], error: ErrorJson, attempts: number): void {
    const sql = `UPDATE extractions SET attempts = attempts + ?, error = ? WHERE done = 0 AND message_seq IN ${LIST}`;
    this.#database.run(sql, attempts, JSON.stringify(error), JSON.stringify(seqs));
  }

  tally(pairId: number): { pending: number; failed: number; error: ErrorJson | null } {
    const row = this.#database.get<{ pending: number; failed: number; error: string | null }>(
      `SELECT count(*) AS pending, count(e.error) AS failed, max(e.error) AS error ${WAITING} AND e.pair_id = ?`,
      pairId,
    );
    return { pending: row?.pending ?? 0, failed: row?.failed ?? 0, error: JSON.parse(row?.error ?? 'null') };
  }

  remove(seqs: number[]): void {
    this.#database.run(`DELETE FROM extractions WHERE message_seq IN ${LIST}`, JSON.stringify(seqs));
  }
}
