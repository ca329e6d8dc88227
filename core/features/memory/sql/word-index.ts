import { hash } from 'node:crypto';
import { termsOf } from '../../../language/terms.ts';
import type { Database } from '../../../platform/database/database.ts';
import type { Message } from '../../conversations/index.ts';
import { LIST } from './sql.ts';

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
