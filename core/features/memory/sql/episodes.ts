import type { Emotion } from '../../../models/small/emotions.ts';
import type { Database } from '../../../platform/database/database.ts';
import type { Message } from '../../conversations/index.ts';
import type { EpisodeTraits, EpisodeType } from '../rules/episodes.ts';
import { LIST } from './sql.ts';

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
