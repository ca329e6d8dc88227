import type { Database } from '../../../platform/database/database.ts';

/** With neither, the state is the whole app's. */
export interface StateOwner {
  pairId: number | null;
  conversationId: string | null;
}

interface Entry {
  key: string;
  /** JSON. */
  value: string;
}

export class StateStore {
  readonly #database: Database;

  constructor(database: Database) {
    this.#database = database;
  }

  /**
   * The values that count, oldest first, so that the last one of each key is its value. While a message is being
   * answered, what its conversation saved after it does not count, so a second reply starts where the first did.
   */
  visibleTo(owner: StateOwner, answeringSeq: number | null): Entry[] {
    return this.#database.all<Entry>(
      `SELECT key, value FROM state s LEFT JOIN messages m ON m.seq = s.message_seq
       WHERE (s.pair_id IS NULL OR s.pair_id = :pairId)
         AND (s.conversation_id IS NULL OR s.conversation_id = :conversationId)
         AND m.on_path IS NOT 0 AND (m.conversation_id = :conversationId AND m.seq > :answeringSeq) IS NOT 1
       ORDER BY s.at, s.id`,
      { ...owner, answeringSeq },
    );
  }

  /** What was saved while a message was being answered belongs to the reply, once there is one. */
  passOn(messageSeq: number, replySeq: number): void {
    this.#database.run('UPDATE state SET message_seq = ? WHERE message_seq = ?', replySeq, messageSeq);
  }

  dropUnanswered(messageSeq: number): void {
    const isThere = this.#database.get('SELECT 1 FROM state WHERE message_seq = ?', messageSeq);
    if (isThere) this.#database.run('DELETE FROM state WHERE message_seq = ?', messageSeq);
  }

  /** A value that a message caused lies over the earlier ones, which return if it goes. Any other replaces them. */
  set(owner: StateOwner, entry: Entry & { at: number }, sourceSeq?: number): void {
    const row = { ...owner, ...entry, sourceSeq: sourceSeq ?? null };
    const place = 'pair_id IS :pairId AND conversation_id IS :conversationId AND key = :key';
    this.#database.run(`DELETE FROM state WHERE ${place} AND (:sourceSeq IS NULL OR message_seq = :sourceSeq)`, row);
    if (sourceSeq === undefined && entry.value === 'null') return;
    this.#database.run(
      `INSERT INTO state (pair_id, conversation_id, key, value, message_seq, at)
       VALUES (:pairId, :conversationId, :key, :value, :sourceSeq,
         max(:at, coalesce((SELECT max(at) FROM state WHERE ${place}), 0)))`,
      row,
    );
  }

  /** Removes what tools saved in a pair's turns from a message on, where the value passes the test. */
  removeSaved(pairId: number, fromSeq: number, isMatch: (words: string) => boolean): number[] {
    const saved = this.#database.all<{ id: number; seq: number; words: string }>(
      `SELECT s.id, m.seq, value AS words FROM state s CROSS JOIN messages m ON m.seq = message_seq WHERE m.pair_id = ? AND m.seq >= ?`,
      pairId,
      fromSeq,
    );
    const removed = saved.filter(({ words }) => isMatch(words));
    for (const { id } of removed) this.#database.run('DELETE FROM state WHERE id = ?', id);
    return removed.map(({ seq }) => seq);
  }
}
