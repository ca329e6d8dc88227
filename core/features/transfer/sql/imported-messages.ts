import type { Database } from '../../../platform/database/database.ts';
import { IS_COMMITTED } from '../../../platform/database/database.ts';
import type { Staging } from './staging.ts';

/** The durable queue of imported messages that the user wants to count toward the relationship. */
export class UncountedMessages {
  readonly #database: Database;

  constructor(database: Database) {
    this.#database = database;
  }

  /** A pair at a time, and each pair's oldest first. */
  next(): { seq: number; pairId: number } | undefined {
    return this.#database.get(
      `SELECT message_seq AS seq, pair_id AS pairId FROM uncounted_messages WHERE ${IS_COMMITTED}
       ORDER BY pair_id, at, message_seq LIMIT 1`,
    );
  }

  count(): number {
    return this.#database.value<number>('SELECT count(*) FROM uncounted_messages') ?? 0;
  }

  remove(seq: number): void {
    this.#database.run('DELETE FROM uncounted_messages WHERE message_seq = ?', seq);
  }
}

/**
 * Puts a pair's entries in the order of their times, after older ones have been added. A ledger's order is that of
 * its ids, so those from the first misplaced one on get new ids. Returns the first, if any. Call it in a transaction.
 */
export function sortLedger(database: Database, pairId: number): number | undefined {
  const byTime = database.column<number>('SELECT id FROM ledger WHERE pair_id = ? ORDER BY at, id', pairId);
  const byId = byTime.toSorted((left, right) => left - right);
  const misplaced = byTime.findIndex((id, index) => id !== byId[index]);
  if (misplaced === -1) return undefined;
  const moved = byTime.slice(misplaced);
  const sql = "UPDATE sqlite_sequence SET seq = seq + :count WHERE name = 'ledger' RETURNING seq - :count + 1";
  const firstId = database.value<number>(sql, { count: moved.length }) ?? 1;
  database.exec('PRAGMA defer_foreign_keys = ON');
  for (const [index, id] of moved.entries()) {
    database.run('UPDATE ledger SET id = ? WHERE id = ?', firstId + index, id);
    database.run('UPDATE ledger_outcomes SET entry_id = ? WHERE entry_id = ?', firstId + index, id);
  }
  return firstId;
}

const FROM_USER = "FROM messages WHERE conversation_id = ? AND role = 'user' AND deleted = 0";

/** For each queue, the rows that a conversation's messages make. Only the selected branch is counted, and only once. */
const QUEUED = {
  extractions: `SELECT seq AS message_seq, pair_id ${FROM_USER}`,
  uncounted_messages: `SELECT seq AS message_seq, pair_id, at ${FROM_USER} AND on_path = 1
    AND NOT EXISTS (SELECT 1 FROM ledger WHERE message_seq = seq)`,
};

/** Queues the user's messages in some conversations, to be learned from or to be counted. */
export function stageFollowUps(staging: Staging, queue: keyof typeof QUEUED, conversationIds: string[]): Promise<void> {
  const { database, importId } = staging;
  const rows = conversationIds.values().flatMap((id) => database.all<{ message_seq: number }>(QUEUED[queue], id));
  return staging.each(rows, (row) => {
    if (!database.get(`SELECT 1 FROM ${queue} WHERE message_seq = ?`, row.message_seq))
      staging.insert(queue, { ...row, import_id: importId });
  });
}
