import { searchable } from '../../../language/words.ts';
import type { System } from '../../../models/chat/language-model.ts';
import type { Database } from '../../../platform/database/database.ts';
import type { ErrorJson } from '../../../platform/errors.ts';

/** A message that tells a forgotten fact, and its reply, are seen in their chat alone: not as a title, nor in a search. */
export const IS_SHOWN_ELSEWHERE = `NOT EXISTS (SELECT 1 FROM hidden_messages
  WHERE message_seq IN (seq, iif(role = 'companion', parent_seq, seq)) AND reason = 'forgotten')`;

export type Role = 'user' | 'companion';
export type Rating = 1 | -1;

export interface Message {
  /** Orders the messages of a branch, and is what other tables point at. `id` is what callers outside the core see. */
  seq: number;
  id: string;
  conversationId: string;
  pairId: number;
  parentSeq: number;
  role: Role;
  text: string;
  thought: string;
  speaker: string | null;
  at: number;
  zone: string;
  onPath: boolean;
  system: System | null;
  error: ErrorJson | null;
  rating: Rating | null;
  windowStart: number | null;
}

type MessageRow = Omit<Message, 'onPath' | 'error'> & { onPath: number; error: string | null };

const SELECT = `
  SELECT seq, id, conversation_id AS conversationId, pair_id AS pairId, parent_seq AS parentSeq, role, text, thought,
    speaker, at, zone, on_path AS onPath, system, error, rating, window_start AS windowStart
  FROM messages WHERE deleted = 0`;

function fromRow(row: MessageRow): Message {
  return { ...row, onPath: row.onPath === 1, error: row.error === null ? null : JSON.parse(row.error) };
}

/** Reads and annotates messages; deleted ones are never returned. `MessageTree` changes their shape. */
export class MessageStore {
  readonly #database: Database;

  constructor(database: Database) {
    this.#database = database;
    database.define('searchable', searchable);
  }

  find(id: string): Message | undefined {
    return this.#select('id = ?', id)[0];
  }

  bySeq(seq: number): Message | undefined {
    return this.#select('seq = ?', seq)[0];
  }

  /** The last one stored, of any pair. */
  newest(): Message | undefined {
    return this.#select('seq > 0 ORDER BY seq DESC LIMIT 1')[0];
  }

  /** Who wrote a message, even a deleted one. */
  roleAt(seq: number): Role | undefined {
    return this.#database.value<Role>('SELECT role FROM messages WHERE seq = ?', seq);
  }

  /** The last `limit` messages of the selected branch before a seq, oldest first. */
  latest(conversationId: string, limit: number, beforeSeq = Number.MAX_SAFE_INTEGER): Message[] {
    const where = 'conversation_id = ? AND on_path = 1 AND seq < ? ORDER BY seq DESC LIMIT ?';
    return this.#select(where, conversationId, beforeSeq, limit).reverse();
  }

  /** The first `limit` messages of the selected branch after a seq. */
  following(conversationId: string, afterSeq: number, limit: number): Message[] {
    const where = 'conversation_id = ? AND on_path = 1 AND seq > ? ORDER BY seq LIMIT ?';
    return this.#select(where, conversationId, afterSeq, limit);
  }

  /** What the user last said to this persona before a message, on any branch of any conversation, newest first. */
  lastFromUser(pairId: number, beforeSeq: number, limit: number): Message[] {
    const where = "pair_id = ? AND seq < ? AND role = 'user' ORDER BY seq DESC LIMIT ?";
    return this.#select(where, pairId, beforeSeq, limit);
  }

  /** Every reply to a message, selected or not. */
  repliesTo({ conversationId, seq }: Message): Message[] {
    return this.#select("conversation_id = ? AND parent_seq = ? AND role = 'companion'", conversationId, seq);
  }

  /** The companion's messages after a seq, in any conversation and on any branch. */
  repliesSince(pairId: number, seq: number, limit: number): Message[] {
    return this.#select("pair_id = ? AND seq > ? AND role = 'companion' ORDER BY seq LIMIT ?", pairId, seq, limit);
  }

  /** Of the messages from one seq up to another, on any branch, those that hold every word in any case. Newest first. */
  containing(pairId: number, words: string[], limit: number, fromSeq: number, beforeSeq: number): Message[] {
    const holds = 'AND instr(searchable(text), ?) '.repeat(words.length);
    const where = `pair_id = ? AND seq >= ? AND seq < ? ${holds} AND ${IS_SHOWN_ELSEWHERE} ORDER BY seq DESC LIMIT ?`;
    return this.#select(where, pairId, fromSeq, beforeSeq, ...words.map(searchable), limit);
  }

  /** Past the seq of every message. */
  endSeq(): number {
    return this.#database.value<number>('SELECT coalesce(max(seq), 0) + 1 FROM messages') ?? 1;
  }

  /** The seq of every message of a conversation, on any branch. */
  seqsIn(conversationId: string): number[] {
    return this.#database.column<number>('SELECT seq FROM messages WHERE conversation_id = ?', conversationId);
  }

  setError(seq: number, error: ErrorJson | null): void {
    this.#database.run(
      'UPDATE messages SET error = ? WHERE seq = ? AND deleted = 0',
      error && JSON.stringify(error),
      seq,
    );
  }

  setRating(seq: number, rating: Rating | null): void {
    this.#database.run('UPDATE messages SET rating = ? WHERE seq = ?', rating, seq);
  }

  #select(where: string, ...values: (string | number)[]): Message[] {
    return this.#database.all<MessageRow>(`${SELECT} AND ${where}`, ...values).map(fromRow);
  }
}
