import { hash } from 'node:crypto';
import { termsOf } from '../../../language/terms.ts';
import type { Database } from '../../../platform/database/database.ts';
import type { Message } from '../../conversations/index.ts';
import { LIST, toBlob, toVector } from './sql.ts';

/** 48 bits: in a vocabulary of 100,000 words, the odds of any collision are 1 in 50,000. */
const TOKEN_LENGTH = 12;

const MATCHING = 'FROM message_words WHERE message_words MATCH ?';

const tokenOf = (pairId: number, term: string) => hash('sha256', `${pairId} ${term}`).slice(0, TOKEN_LENGTH);
/** A token ends in its writer's mark, so that the user's can be found without reading the companion's. */
const MARKS = { user: 'u', companion: 'c' } as const;

/**
 * The FTS5 index of messages. It holds a hash of each term and its pair in place of the term. So a deleted word
 * leaves no prefix in the index's inner pages, no text can be read as query syntax, and pairs share no statistics.
 */
export class WordIndex {
  readonly #database: Database;

  constructor(database: Database) {
    this.#database = database;
  }

  add({ seq, pairId, role, text }: Pick<Message, 'seq' | 'pairId' | 'role' | 'text'>): void {
    if (this.#database.get('SELECT 1 FROM message_words WHERE rowid = ?', BigInt(seq))) return;
    const words = termsOf(text).map((term) => tokenOf(pairId, term) + MARKS[role]);
    this.#database.run('INSERT INTO message_words (rowid, words) VALUES (?, ?)', BigInt(seq), words.join(' '));
  }

  /** How many messages hold a term, on any branch, and the seqs of the last `limit` of them. */
  messagesWith(pairId: number, term: string, limit: number): { count: number; seqs: number[] } {
    const token = tokenOf(pairId, term);
    const either = `"${token}${MARKS.user}" OR "${token}${MARKS.companion}"`;
    const last = `SELECT json_group_array(rowid) FROM (SELECT rowid ${MATCHING} ORDER BY rowid DESC LIMIT ?)`;
    const seqs: number[] = JSON.parse(this.#database.value<string>(last, either, limit) ?? '[]');
    const count =
      seqs.length < limit ? seqs.length : this.#database.value<number>(`SELECT count(*) ${MATCHING}`, either);
    return { count: count ?? 0, seqs };
  }

  /** The last of the user's messages before one that hold a term, on any branch. */
  usersWith({ pairId, seq }: Pick<Message, 'pairId' | 'seq'>, term: string, limit: number): number[] {
    return this.#database.column<number>(
      `SELECT rowid ${MATCHING} AND rowid < ? ORDER BY rowid DESC LIMIT ?`,
      ...[`"${tokenOf(pairId, term)}${MARKS.user}"`, BigInt(seq), limit],
    );
  }

  remove(seqs: number[]): void {
    this.#database.run(`DELETE FROM message_words WHERE rowid IN ${LIST}`, JSON.stringify(seqs));
  }

  removePair(pairId: number): void {
    this.#database.run('DELETE FROM message_words WHERE rowid IN (SELECT seq FROM messages WHERE pair_id = ?)', pairId);
  }
}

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
