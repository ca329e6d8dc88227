import type { Database } from '../../../platform/database/database.ts';
import { IS_COMMITTED } from '../../../platform/database/database.ts';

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
