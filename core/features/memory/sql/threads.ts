import type { Emotion } from '../../../models/small/emotions.ts';
import type { Database } from '../../../platform/database/database.ts';
import type { Message } from '../../conversations/index.ts';
import type { EpisodeTraits, EpisodeType } from '../rules/episodes.ts';
import type { ThreadDigest, ThreadEvent, ThreadStatus } from '../rules/threads.ts';
import { LIST, toBlob } from './sql.ts';

export type StoredEpisode = Pick<Message, 'seq' | 'id' | 'conversationId' | 'text' | 'at'> &
  EpisodeTraits & { emotion: Emotion };

export interface EpisodeFilter {
  type?: EpisodeType;
  limit?: number;
  offset?: number;
}

export class EpisodeStore {
  readonly #database: Database;

  constructor(database: Database) {
    this.#database = database;
  }

  add({ seq, pairId }: Message, { type, importance }: EpisodeTraits, emotion: Emotion): void {
    this.#database.run('INSERT OR IGNORE INTO episodes VALUES (?, ?, ?, ?, ?)', seq, pairId, type, emotion, importance);
  }

  typeOf(seq: number): EpisodeType | undefined {
    return this.#database.value<EpisodeType>('SELECT type FROM episodes WHERE message_seq = ?', seq);
  }

  /** Newest first. */
  list(pairId: number, { type, limit = -1, offset = 0 }: EpisodeFilter = {}): StoredEpisode[] {
    return this.#database.all<StoredEpisode>(
      `SELECT seq, id, conversation_id AS conversationId, text, at, type, emotion, importance
       FROM episodes e CROSS JOIN recallable_messages ON seq = message_seq
       WHERE e.pair_id = :pairId ${type ? 'AND type = :type' : ''}
       ORDER BY message_seq DESC LIMIT :limit OFFSET :offset`,
      { pairId, type, limit, offset },
    );
  }

  remove(seqs: number[]): void {
    this.#database.run(`DELETE FROM episodes WHERE message_seq IN ${LIST}`, JSON.stringify(seqs));
  }
}

export interface StoredThread {
  id: string;
  pairId: number;
  theme: string;
  chosenStatus: ThreadStatus | null;
  chosenAfterSeq: number | null;
}

export type StoredEvent = ThreadEvent & { messageId: string; conversationId: string };

const COLUMNS = 't.id, t.pair_id AS pairId, theme, chosen_status AS chosenStatus, chosen_after_seq AS chosenAfterSeq';
const LIVE_EVENTS = 'thread_events e CROSS JOIN recallable_messages m ON seq = message_seq';
const EVENT_SEQS = `(SELECT json_group_array(seq ORDER BY seq) FROM ${LIVE_EVENTS} WHERE thread_id = threads.id)`;

/** Months of daily talk. Each costs a read of the disk, in the transaction that stores a batch's facts. */
const COMPARED_EVENTS = 300;

export class ThreadStore {
  readonly #database: Database;

  constructor(database: Database) {
    this.#database = database;
  }

  find(id: string): StoredThread | undefined {
    return this.#database.get<StoredThread>(`SELECT ${COLUMNS} FROM threads t WHERE id = ?`, id);
  }

  /** Those with an event on a selected branch, the one that moved last first. */
  list(pairId: number, limit = -1): StoredThread[] {
    return this.#database.all<StoredThread>(
      `SELECT ${COLUMNS} FROM thread_events last CROSS JOIN threads t ON t.id = last.thread_id
       WHERE last.pair_id = ? AND last.message_seq = (
         SELECT seq FROM ${LIVE_EVENTS} WHERE thread_id = t.id ORDER BY e.at DESC, message_seq DESC LIMIT 1)
       ORDER BY last.at DESC, last.message_seq DESC LIMIT ?`,
      ...[pairId, limit],
    );
  }

  /** The threads that these messages are events of, in the order of the messages. */
  holding(messageSeqs: number[]): string[] {
    return this.#database.column<string>(
      'SELECT thread_id FROM json_each(?) JOIN thread_events ON message_seq = value GROUP BY thread_id ORDER BY min(key)',
      JSON.stringify(messageSeqs),
    );
  }

  /** The thread with the event most like a vector, of the latest events. */
  nearest(pairId: number, embedder: string, vector: Float32Array): { id: string; similarity: number } | undefined {
    return this.#database.get<{ id: string; similarity: number }>(
      `SELECT thread_id AS id, 1 - vec_distance_cosine(vector, :vector) AS similarity
       FROM (SELECT thread_id, message_seq FROM thread_events WHERE pair_id = :pairId ORDER BY at DESC LIMIT ${COMPARED_EVENTS})
         CROSS JOIN message_vectors USING (message_seq) CROSS JOIN messages ON seq = message_seq
       WHERE on_path = 1 AND embedder = :embedder ORDER BY similarity DESC LIMIT 1`,
      { pairId, embedder, vector: toBlob(vector) },
    );
  }

  /** Oldest first. */
  eventsOf(id: string): StoredEvent[] {
    return this.#database.all<StoredEvent>(
      `SELECT seq, id AS messageId, conversation_id AS conversationId, text, m.at, zone, emotion, impact, resolves
       FROM ${LIVE_EVENTS} WHERE thread_id = ? ORDER BY e.at, message_seq`,
      id,
    );
  }

  digestOf(id: string): ThreadDigest | undefined {
    const row = this.#database.get<Omit<ThreadDigest, 'isOver'> & { isOver: 0 | 1 }>(
      `SELECT title, summary, is_over AS isOver FROM threads JOIN thread_digests ON thread_id = id WHERE id = ? AND event_seqs = ${EVENT_SEQS}`,
      id,
    );
    return row && { ...row, isOver: row.isOver === 1 };
  }

  idsOf(pairId: number): string[] {
    return this.#database.column<string>('SELECT id FROM threads WHERE pair_id = ?', pairId);
  }

  saveDigest(id: string, { title, summary, isOver }: ThreadDigest): void {
    const sql = `INSERT OR REPLACE INTO thread_digests SELECT id, ${EVENT_SEQS}, ?, ?, ? FROM threads WHERE id = ?`;
    this.#database.run(sql, title, summary, Number(isOver), id);
  }

  insert(id: string, pairId: number, theme: string): void {
    this.#database.run('INSERT INTO threads (id, pair_id, theme) VALUES (?, ?, ?)', id, pairId, theme);
  }

  addEvent(id: string, { seq, emotion, impact, resolves }: Omit<ThreadEvent, 'text' | 'at' | 'zone'>): void {
    this.#database.run(
      'INSERT OR IGNORE INTO thread_events SELECT seq, ?, pair_id, at, ?, ?, ? FROM messages WHERE seq = ?',
      ...[id, emotion, impact, resolves, seq],
    );
  }

  chooseStatus(id: string, status: ThreadStatus): void {
    this.#database.run(
      `UPDATE threads SET chosen_status = :status,
         chosen_after_seq = (SELECT max(message_seq) FROM thread_events WHERE thread_id = :id) WHERE id = :id`,
      { id, status },
    );
  }

  /** What was written about a thread goes with any of its events, and the thread with the last. */
  removeEvents(messageSeqs: number[]): void {
    const sql = `DELETE FROM thread_events WHERE message_seq IN ${LIST} RETURNING thread_id`;
    const ids = JSON.stringify(this.#database.column<string>(sql, JSON.stringify(messageSeqs)));
    this.#database.run(`DELETE FROM thread_digests WHERE thread_id IN ${LIST}`, ids);
    this.#database.run(
      `DELETE FROM threads WHERE id IN ${LIST} AND NOT EXISTS (SELECT 1 FROM thread_events WHERE thread_id = threads.id)`,
      ids,
    );
  }
}
