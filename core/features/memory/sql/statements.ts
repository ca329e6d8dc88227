import type { Database } from '../../../platform/database/database.ts';
import { LIST, toBlob, toVector } from './sql.ts';

export interface Statement {
  id: number;
  factId: string;
  version: number;
  heldFrom: number;
  ends: 0 | 1;
  expiresAt: number | null;
  category: string;
  text: string;
}

/** Without a version, it starts a new one. */
export type NewStatement = Omit<Statement, 'id' | 'version'> & { version?: number; sourceSeqs: number[] };

const SELECT = `SELECT id, fact_id AS factId, version, held_from AS heldFrom, ends, expires_at AS expiresAt, category, text
  FROM live_statements`;

/** The tellings of facts, and the messages that they came from. */
export class StatementStore {
  readonly #database: Database;
  readonly #embedder: string;

  constructor(database: Database, embedder: string) {
    this.#database = database;
    this.#embedder = embedder;
  }

  /** Newest version first, and in each the fullest telling first. */
  ofFact(factId: string): Statement[] {
    const sql = `${SELECT} WHERE fact_id = ? ORDER BY held_from DESC, version DESC, length(text) DESC`;
    return this.#database.all<Statement>(sql, factId);
  }

  /** Every way in which a fact has been put, on any branch, with its vector if this embedder has seen it. */
  wordingsOf(factId: string): { text: string; vector: Float32Array | undefined }[] {
    const sql =
      'SELECT text, iif(embedder = ?, vector, NULL) AS vector FROM statements WHERE fact_id = ? GROUP BY text';
    return this.#database
      .all<{ text: string; vector: Uint8Array | null }>(sql, this.#embedder, factId)
      .map(({ text, vector }) => ({ text, vector: vector ? toVector(vector) : undefined }));
  }

  /** What has been said of a user to any companion, on any branch, after a statement. Oldest first. */
  aboutUser(userId: string, afterId: number) {
    return this.#database
      .all<{ statementId: number; factId: string; text: string; vector: Uint8Array | null }>(
        `SELECT s.id AS statementId, fact_id AS factId, text, iif(embedder = ?, vector, NULL) AS vector
         FROM statements s CROSS JOIN facts f ON f.id = fact_id CROSS JOIN pairs p ON p.id = pair_id
         WHERE s.id > ? AND user_id = ? ORDER BY s.id`,
        ...[this.#embedder, afterId, userId],
      )
      .map(({ vector, ...statement }) => ({ ...statement, vector: vector ? toVector(vector) : undefined }));
  }

  /** Also of one on an unselected branch. */
  textOf(id: number, factId: string): string | undefined {
    return this.#database.value<string>('SELECT text FROM statements WHERE id = ? AND fact_id = ?', id, factId);
  }

  sourcesOf(id: number): number[] {
    return this.#database.column<number>('SELECT message_seq FROM statement_sources WHERE statement_id = ?', id);
  }

  /** What a message told, each with the id of its fact. */
  toldIn(messageSeq: number): { id: string; text: string }[] {
    return this.#database.all<{ id: string; text: string }>(
      'SELECT fact_id AS id, text FROM statement_sources JOIN live_statements ON id = statement_id WHERE message_seq = ?',
      messageSeq,
    );
  }

  /** The sources of all versions of a fact, on any branch. */
  sourcesOfFact(factId: string): number[] {
    return this.#database.column<number>(
      'SELECT DISTINCT message_seq FROM statements JOIN statement_sources ON statement_id = id WHERE fact_id = ? ORDER BY 1',
      factId,
    );
  }

  /** A repeat of a version that expires makes all of it hold for longer. */
  insert({ sourceSeqs, version, ...statement }: NewStatement): number {
    const { rowId } = this.#database.run(
      `INSERT INTO statements (fact_id, version, held_from, ends, expires_at, category, text)
       VALUES (:factId, coalesce(:version, (SELECT max(version) + 1 FROM statements WHERE fact_id = :factId), 1),
         :heldFrom, :ends, :expiresAt, :category, :text)`,
      { ...statement, version: version ?? null },
    );
    for (const seq of new Set(sourceSeqs))
      this.#database.run('INSERT INTO statement_sources VALUES (?, ?)', rowId, seq);
    const prolong = 'UPDATE statements SET expires_at = max(expires_at, ?) WHERE fact_id = ? AND version = ?';
    if (version !== undefined) this.#database.run(prolong, statement.expiresAt, statement.factId, version);
    return rowId;
  }

  setCategory({ factId, version }: Pick<Statement, 'factId' | 'version'>, category: string, expiresAt: number | null) {
    const sql = 'UPDATE statements SET category = ?, expires_at = ? WHERE fact_id = ? AND version = ?';
    this.#database.run(sql, category, expiresAt, factId, version);
  }

  /** Moves the statements of every other category to the fallback. */
  keepCategories(names: string[], fallback: string): void {
    const sql = `UPDATE statements SET category = ? WHERE category NOT IN ${LIST}`;
    this.#database.run(sql, fallback, JSON.stringify(names));
  }

  withoutVector(limit: number): Pick<Statement, 'id' | 'text'>[] {
    return this.#database.all<Statement>(
      'SELECT id, text FROM statements WHERE embedder IS NULL OR embedder < :embedder OR embedder > :embedder LIMIT :limit',
      { embedder: this.#embedder, limit },
    );
  }

  saveVector(id: number, vector: Float32Array): void {
    const sql = 'UPDATE statements SET embedder = ?, vector = ? WHERE id = ?';
    this.#database.run(sql, this.#embedder, toBlob(vector), id);
  }

  removeVersion(factId: string, version: number): void {
    this.#remove('fact_id = ? AND version = ?', factId, version);
  }

  removeFrom(messageSeqs: number[]): void {
    const where = `id IN (SELECT statement_id FROM statement_sources WHERE message_seq IN ${LIST})`;
    this.#remove(where, JSON.stringify(messageSeqs));
  }

  /** A pair's messages may have added to a fact that another companion shares. */
  removeFromPair(pairId: number): void {
    const told = 'SELECT statement_id FROM statement_sources JOIN messages ON seq = message_seq WHERE pair_id = ?';
    this.#remove(`id IN (${told})`, pairId);
  }

  /** A fact goes with its last statement. */
  #remove(where: string, ...values: (string | number)[]): void {
    const factIds = this.#database.column<string>(`DELETE FROM statements WHERE ${where} RETURNING fact_id`, ...values);
    this.#database.run(
      `DELETE FROM facts WHERE id IN ${LIST} AND NOT EXISTS (SELECT 1 FROM statements WHERE fact_id = facts.id)`,
      JSON.stringify(factIds),
    );
  }
}

/** Returns a cheap check of whether another connection has added a fact since the check before. */
export function guestFactCheck(database: Database): () => boolean {
  // It changes with the commits of every connection but this one.
  const readVersion = () => database.value<number>('PRAGMA data_version');
  // An id alone may be used again after a deletion.
  const readNewest = () => database.value<string>('SELECT id || fact_id FROM statements ORDER BY id DESC LIMIT 1');
  let seen = { version: readVersion(), newest: readNewest() };
  return () => {
    const before = seen;
    const version = readVersion();
    if (version !== before.version) seen = { version, newest: readNewest() };
    return seen.newest !== before.newest;
  };
}
