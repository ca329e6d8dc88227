import type { Database } from '../../../platform/database/database.ts';
import { LIST, toBlob, toVector } from './sql.ts';

/**
 * The vectors of messages and backstory. A message has one, from the embedder that last saw it. Its sign bits are in
 * a covering index too, from which a search can read all of a pair's at once.
 */
export class VectorStore {
  readonly #database: Database;
  readonly #embedder: string;

  constructor(database: Database, embedder: string) {
    this.#database = database;
    this.#embedder = embedder;
  }

  /** Does nothing for a message that was deleted while it was being embedded. */
  save(seq: number, vector: Float32Array): void {
    this.#database.run(
      `INSERT OR REPLACE INTO message_vectors (message_seq, pair_id, embedder, bits, vector)
       SELECT seq, pair_id, :embedder, vec_quantize_binary(:vector), :vector FROM messages WHERE seq = :seq AND deleted = 0`,
      { seq, embedder: this.#embedder, vector: toBlob(vector) },
    );
  }

  of(seq: number): Float32Array | undefined {
    const sql = 'SELECT vector FROM message_vectors WHERE message_seq = ? AND embedder = ?';
    const blob = this.#database.value<Uint8Array>(sql, seq, this.#embedder);
    return blob && toVector(blob);
  }

  /** The sign bits of a pair's messages after a seq, on any branch, in order and end to end. */
  bitsAfter(pairId: number, afterSeq: number): { seqs: number[]; bits: Uint8Array } {
    const row = this.#database.get<{ seqs: string; bits: Uint8Array | null }>(
      `SELECT json_group_array(message_seq) AS seqs, unhex(group_concat(hex(bits), '')) AS bits
       FROM message_vectors INDEXED BY message_bits WHERE pair_id = ? AND embedder = ? AND message_seq > ?`,
      ...[pairId, this.#embedder, afterSeq],
    );
    return { seqs: JSON.parse(row?.seqs ?? '[]'), bits: row?.bits ?? new Uint8Array() };
  }

  /** Those of these messages that have a vector, the nearest to this one first. */
  byDistance(seqs: number[], vector: Float32Array): number[] {
    return this.#database.column<number>(
      `SELECT message_seq FROM message_vectors WHERE message_seq IN ${LIST} AND embedder = ?
       ORDER BY vec_distance_cosine(vector, ?)`,
      ...[JSON.stringify(seqs), this.#embedder, toBlob(vector)],
    );
  }

  remove(seqs: number[]): void {
    this.#database.run(`DELETE FROM message_vectors WHERE message_seq IN ${LIST}`, JSON.stringify(seqs));
  }

  ofBackstory(hash: string): Float32Array | undefined {
    const sql = 'SELECT vector FROM backstory_vectors WHERE hash = ? AND embedder = ?';
    const blob = this.#database.value<Uint8Array>(sql, hash, this.#embedder);
    return blob && toVector(blob);
  }

  /** Removes the vectors of all other backstory. False if there were none. */
  keepBackstory(hashes: string[]): boolean {
    const sql = `DELETE FROM backstory_vectors WHERE hash NOT IN ${LIST}`;
    return this.#database.run(sql, JSON.stringify(hashes)).changes > 0;
  }

  saveBackstory(hash: string, vector: Float32Array): void {
    this.#database.run(
      'INSERT OR IGNORE INTO backstory_vectors VALUES (?, ?, ?)',
      hash,
      this.#embedder,
      toBlob(vector),
    );
  }
}
