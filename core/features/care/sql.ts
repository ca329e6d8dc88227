import type { ZonedTime } from '../../language/time.ts';
import type { Database } from '../../platform/database/database.ts';
import type { Message } from '../conversations/index.ts';

export interface CareNote {
  /** `help` and `danger` are the two cards. */
  kind: 'help' | 'danger' | 'staying' | 'mistake' | 'followUp' | 'notice';
  language: string | null;
}

type Place = Pick<Message, 'seq' | 'pairId'>;

export class CareNoteStore {
  readonly #database: Database;

  constructor(database: Database) {
    this.#database = database;
  }

  add({ seq, pairId }: Place, { kind, language }: CareNote): void {
    this.#database.run('INSERT OR IGNORE INTO care_notes VALUES (?, ?, ?, ?)', seq, kind, pairId, language);
  }

  on(messageSeq: number): CareNote[] {
    return this.#database.all<CareNote>('SELECT kind, language FROM care_notes WHERE message_seq = ?', messageSeq);
  }

  /** When the last notice that can still be seen was given, up to a message. */
  lastNotice({ seq, pairId }: Place): ZonedTime | undefined {
    const sql = `SELECT at, zone FROM care_notes n CROSS JOIN messages ON seq = message_seq
                 WHERE n.pair_id = ? AND kind = 'notice' AND message_seq <= ? AND on_path = 1
                 ORDER BY message_seq DESC LIMIT 1`;
    return this.#database.get<ZonedTime>(sql, pairId, seq);
  }

  /** The kind of the last card, up to a message. */
  lastCard({ seq, pairId }: Place): 'help' | 'danger' | undefined {
    const sql = `SELECT kind FROM care_notes WHERE pair_id = ? AND kind IN ('help', 'danger') AND message_seq <= ?
                 ORDER BY message_seq DESC LIMIT 1`;
    return this.#database.value<'help' | 'danger'>(sql, pairId, seq);
  }
}
