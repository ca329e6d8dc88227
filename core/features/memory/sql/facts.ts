import type { Database } from '../../../platform/database/database.ts';
import type { Pair } from '../../profiles/index.ts';
import type { Sitting } from '../rules/kinds.ts';
import { toBlob } from './sql.ts';

/** A fact as it stands now. */
export interface StoredFact {
  id: string;
  /** The pair that learned it, which for a shared fact need not be the one that asks. */
  pairId: number;
  statementId: number;
  version: number;
  text: string;
  category: string;
  heldFrom: number;
  expiresAt: number | null;
  ends: 0 | 1;
  pinned: 0 | 1;
  shared: 0 | 1;
}

export type ComparedFact = StoredFact & { similarity: number };

/** `updated` is 1 if this version took the place of another. */
type LearnedFact = StoredFact & { messageId: string; updated: 0 | 1 };

export interface FactFilter {
  category?: string;
  /** Facts that have ended or expired, in place of those that hold. */
  past?: boolean;
  limit?: number;
  offset?: number;
}

const COLUMNS = `fact_id AS id, pair_id AS pairId, id AS statementId, version, text, category, held_from AS heldFrom,
  expires_at AS expiresAt, ends, pinned, shared`;
const KNOWN_TO_PAIR = 'pair_id IN (SELECT id FROM pairs WHERE user_id = :userId) AND (pair_id = :pairId OR shared = 1)';
const SIMILARITY = 'iif(embedder = :embedder, 1 - vec_distance_cosine(vector, :vector), 0) AS similarity';
const HOLDS = '(ends = 0 AND (pinned = 1 OR expires_at IS NULL OR expires_at > :now))';
const LAST_SEQ = Number.MAX_SAFE_INTEGER;

/** One row like those of `current_facts`, from the statements that no message after `:upToSeq` had a part in. */
const factUpTo = (id: string) => `(
  SELECT s.*, pair_id, pinned, shared FROM live_statements s CROSS JOIN facts f ON f.id = fact_id
  WHERE fact_id = ${id} AND NOT EXISTS (
    SELECT 1 FROM statement_sources WHERE statement_id = s.id AND message_seq > :upToSeq)
  ORDER BY held_from DESC, version DESC, length(text) DESC LIMIT 1)`;

/** Facts as they stand on the selected branches. `StatementStore` keeps their wording and history. */
export class FactStore {
  readonly #database: Database;

  constructor(database: Database) {
    this.#database = database;
  }

  find(id: string): StoredFact | undefined {
    return this.#database.get<StoredFact>(`SELECT ${COLUMNS} FROM current_facts WHERE fact_id = ?`, id);
  }

  /** Pinned ones first, then the newest. */
  list(
    { id: pairId, userId }: Pair,
    now: number,
    { category, past = false, limit = -1, offset = 0 }: FactFilter,
  ): StoredFact[] {
    return this.#database.all<StoredFact>(
      `SELECT ${COLUMNS} FROM current_facts
       WHERE ${KNOWN_TO_PAIR} AND ${HOLDS} <> :past AND (:category IS NULL OR category = :category)
       ORDER BY pinned DESC, held_from DESC, statementId DESC LIMIT :limit OFFSET :offset`,
      { pairId, userId, now, past: Number(past), category: category ?? null, limit, offset },
    );
  }

  withText(pairId: number, now: number, text: string): StoredFact | undefined {
    const sql = `SELECT ${COLUMNS} FROM current_facts WHERE pair_id = :pairId AND ${HOLDS} AND text = :text`;
    return this.#database.get<StoredFact>(sql, { pairId, now, text });
  }

  countByCategory({ id: pairId, userId }: Pair, now: number): Map<string, number> {
    const rows = this.#database.all<{ category: string; count: number }>(
      `SELECT category, count(*) AS count FROM current_facts WHERE ${KNOWN_TO_PAIR} AND ${HOLDS} GROUP BY category`,
      { pairId, userId, now },
    );
    return new Map(rows.map(({ category, count }) => [category, count]));
  }

  /** How many facts of a category hold, counting no further than `most`. */
  countUpTo({ id: pairId, userId }: Pair, now: number, category: string, most: number): number {
    return this.#database.all(
      `SELECT 1 FROM statements told WHERE category = :category AND EXISTS (
         SELECT 1 FROM current_facts WHERE fact_id = told.fact_id AND id = told.id AND ${KNOWN_TO_PAIR} AND ${HOLDS})
       LIMIT :most`,
      { pairId, userId, now, category, most },
    ).length;
  }

  /** The ids of the latest facts of a category that hold, without those that a conversation has told since a seq. */
  latestIn({ id: pairId, userId }: Pair, now: number, category: string, since: Sitting, limit: number): string[] {
    return this.#database.column<string>(
      `SELECT fact_id FROM statements told WHERE category = :category AND EXISTS (
        SELECT 1 FROM current_facts WHERE fact_id = told.fact_id AND id = told.id AND ${KNOWN_TO_PAIR} AND ${HOLDS})
      AND NOT EXISTS (
        SELECT 1 FROM statement_sources CROSS JOIN messages ON seq = message_seq
        WHERE statement_id = told.id AND conversation_id = :conversationId AND seq >= :firstSeq)
      ORDER BY id DESC LIMIT :limit`,
      { pairId, userId, now, category, limit, conversationId: since.conversationId, firstSeq: since.firstSeq },
    );
  }

  /** Whether a message told a fact that has since changed or ended. */
  isOutdated(messageSeq: number, upToSeq = LAST_SEQ): boolean {
    const sql = `SELECT 1 FROM statement_sources CROSS JOIN statements told ON told.id = statement_id
      WHERE message_seq = :messageSeq GROUP BY told.fact_id
      HAVING max(told.version = (SELECT version FROM ${factUpTo('told.fact_id')})) = 0`;
    return this.#database.get(sql, { messageSeq, upToSeq }) !== undefined;
  }

  /** A fact as the messages up to a seq left it, if it holds and the pair may know it. */
  holding({ id: pairId, userId }: Pair, now: number, id: string, upToSeq = LAST_SEQ): StoredFact | undefined {
    const sql = `SELECT ${COLUMNS} FROM ${factUpTo(':id')} WHERE ${KNOWN_TO_PAIR} AND ${HOLDS}`;
    return this.#database.get<StoredFact>(sql, { pairId, userId, now, id, upToSeq });
  }

  pinnedIds({ id: pairId, userId }: Pair): string[] {
    const sql = `SELECT id FROM facts INDEXED BY facts_pinned WHERE pinned = 1 AND ${KNOWN_TO_PAIR}`;
    return this.#database.column<string>(sql, { pairId, userId });
  }

  /** Those of these facts that have not ended, the most similar first. */
  compareAmong(ids: string[], embedder: string, vector: Float32Array): ComparedFact[] {
    return this.#database.all<ComparedFact>(
      `SELECT ${COLUMNS}, ${SIMILARITY} FROM current_facts
       WHERE fact_id IN (SELECT value FROM json_each(:ids)) AND ends = 0 ORDER BY similarity DESC`,
      { ids: JSON.stringify(ids), embedder, vector: toBlob(vector) },
    );
  }

  /** The facts whose present version was first told in a conversation. */
  learnedIn(conversationId: string): LearnedFact[] {
    return this.#database.all<LearnedFact>(
      `SELECT ${COLUMNS}, message_id AS messageId,
         EXISTS (SELECT 1 FROM live_statements WHERE fact_id = told_fact AND version <> told_version) AS updated
       FROM (
         SELECT s.fact_id AS told_fact, s.version AS told_version, m.id AS message_id, seq
         FROM messages m CROSS JOIN statement_sources ON message_seq = seq CROSS JOIN statements s ON s.id = statement_id
         WHERE conversation_id = ?
           AND s.id = (SELECT min(id) FROM live_statements WHERE fact_id = s.fact_id AND version = s.version)
           AND seq = (SELECT max(message_seq) FROM statement_sources WHERE statement_id = s.id))
       CROSS JOIN current_facts ON fact_id = told_fact AND version = told_version ORDER BY seq, statementId`,
      conversationId,
    );
  }

  insert(id: string, pairId: number): void {
    this.#database.run('INSERT INTO facts (id, pair_id) VALUES (?, ?)', id, pairId);
  }

  mark(id: string, { pinned, shared }: { pinned: boolean; shared: boolean }): void {
    this.#database.run('UPDATE facts SET pinned = ?, shared = ? WHERE id = ?', Number(pinned), Number(shared), id);
  }

  delete(id: string): void {
    this.#database.run('DELETE FROM facts WHERE id = ?', id);
  }
}
