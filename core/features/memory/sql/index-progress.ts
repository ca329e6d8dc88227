import type { Database } from '../../../platform/database/database.ts';
import type { Message } from '../../conversations/index.ts';

export type Unindexed = Pick<Message, 'seq' | 'pairId' | 'role' | 'text'>;

const WORDS = 'words';
const BEHIND = `FROM messages WHERE pair_id = :pairId AND deleted = 0
  AND seq > coalesce((SELECT seq FROM index_progress WHERE pair_id = :pairId AND name = :name), 0)`;

/** How far one index has come through each pair's messages. Seqs only rise, so one number a pair says it. */
export class IndexProgress {
  readonly #database: Database;
  readonly #name: string;

  /** Without an embedder, it follows the word index. */
  constructor(database: Database, embedder = WORDS) {
    this.#database = database;
    this.#name = embedder;
  }

  next(pairId: number, limit: number): Unindexed[] {
    const sql = `SELECT seq, pair_id AS pairId, role, text ${BEHIND} ORDER BY seq LIMIT :limit`;
    return this.#database.all<Unindexed>(sql, { pairId, name: this.#name, limit });
  }

  /** Every message of the pair up to this seq is in the index. */
  reached(pairId: number): number {
    const sql = 'SELECT seq FROM index_progress WHERE pair_id = ? AND name = ?';
    return this.#database.value<number>(sql, pairId, this.#name) ?? 0;
  }

  isWithin(pairId: number, messages: number): boolean {
    const sql = `SELECT 1 ${BEHIND} LIMIT 1 OFFSET :messages`;
    return this.#database.get(sql, { pairId, name: this.#name, messages }) === undefined;
  }

  remaining(pairId: number): number {
    return this.#database.value<number>(`SELECT count(*) ${BEHIND}`, { pairId, name: this.#name }) ?? 0;
  }

  /** An embedder's vectors replace any other's, so the other must start again if it comes back. */
  advance(pairId: number, seq: number): void {
    const name = this.#name;
    if (name !== WORDS) {
      this.#database.run('DELETE FROM index_progress WHERE pair_id = ? AND name NOT IN (?, ?)', pairId, WORDS, name);
    }
    this.#database.run(
      `INSERT INTO index_progress SELECT id, :name, :seq FROM pairs WHERE id = :pairId
       ON CONFLICT DO UPDATE SET seq = max(seq, :seq)`,
      { pairId, name, seq },
    );
  }
}
