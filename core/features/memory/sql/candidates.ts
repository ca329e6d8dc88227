import type { Span } from '../../../language/dates.ts';
import type { Database } from '../../../platform/database/database.ts';
import type { Speaker } from '../rules/query.ts';
import type { Candidate } from '../rules/rank-messages.ts';
import { LIST, toVector } from './sql.ts';

const MAX_SPEAKERS = 50;

const neighbour = (comparison: '<' | '>', order: 'DESC' | 'ASC') =>
  `(SELECT seq FROM messages n INDEXED BY messages_on_path
    WHERE n.conversation_id = m.conversation_id AND n.on_path = 1 AND n.deleted = 0 AND n.seq ${comparison} m.seq
    ORDER BY n.seq ${order} LIMIT 1)`;

/** The reads behind a search of messages. */
export class CandidateStore {
  readonly #database: Database;

  constructor(database: Database) {
    this.#database = database;
  }

  count(pairId: number): number {
    return this.#database.value<number>('SELECT count(*) FROM messages WHERE pair_id = ?', pairId) ?? 0;
  }

  /** The names in a pair's imported chats. It hops from name to name in the index, and reads no message twice. */
  speakers(pairId: number): Speaker[] {
    return this.#database.all<Speaker>(
      `WITH RECURSIVE names (name) AS (
         VALUES ('')
         UNION ALL
         SELECT (SELECT min(speaker) FROM messages WHERE pair_id = :pairId AND speaker > name)
         FROM names WHERE name NOT NULL LIMIT ${MAX_SPEAKERS})
       SELECT name, (SELECT role FROM messages WHERE pair_id = :pairId AND speaker = name) AS role
       FROM names WHERE name > ''`,
      { pairId },
    );
  }

  /** The last messages that may be recalled, of those written in a span. */
  latest(pairId: number, { from, to }: Span, limit: number): number[] {
    return this.#database.column<number>(
      `SELECT seq FROM recallable_messages WHERE pair_id = ? AND at >= ? AND at < ? ORDER BY at DESC LIMIT ?`,
      ...[pairId, from, to, limit],
    );
  }

  /** Those of these messages that may be recalled, with all that ranking needs. */
  load(pairId: number, seqs: number[], embedder: string): Candidate[] {
    const rows = this.#database.all<Omit<Candidate, 'vector'> & { vector: Uint8Array | null }>(
      `SELECT seq, conversation_id AS conversationId, role, speaker, at, substr(text, 1, 600) AS opening,
         type AS episode, importance,
         ${neighbour('<', 'DESC')} AS previousSeq, ${neighbour('>', 'ASC')} AS nextSeq,
         iif(embedder = ?, vector, NULL) AS vector
       FROM recallable_messages m LEFT JOIN message_vectors v ON v.message_seq = seq
         LEFT JOIN episodes e ON e.message_seq = seq
       WHERE seq IN ${LIST} AND +m.pair_id = ?`,
      ...[embedder, JSON.stringify(seqs), pairId],
    );
    return rows.map((row) => ({ ...row, vector: row.vector && toVector(row.vector) }));
  }
}
