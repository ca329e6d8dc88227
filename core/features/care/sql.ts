import type { ZonedTime } from '../../language/time.ts';
import type { Database } from '../../platform/database/database.ts';
import type { Message } from '../conversations/index.ts';

export type CareNote = 'help' | 'notice';

export class CareNoteStore {
  readonly #database: Database;

  constructor(database: Database) {
    this.#database = database;
  }

  add({ seq, pairId }: Message, kind: CareNote): void {
    this.#database.run('INSERT OR IGNORE INTO care_notes VALUES (?, ?, ?)', seq, kind, pairId);
  }

  on(messageSeq: number): CareNote[] {
    return this.#database.column<CareNote>('SELECT kind FROM care_notes WHERE message_seq = ?', messageSeq);
  }

  /** When the last notice that can still be seen was given, up to a message. */
  lastNotice({ seq, pairId }: Message): ZonedTime | undefined {
    const sql = `SELECT at, zone FROM care_notes n CROSS JOIN messages ON seq = message_seq
                 WHERE n.pair_id = ? AND kind = 'notice' AND message_seq <= ? AND on_path = 1
                 ORDER BY message_seq DESC LIMIT 1`;
    return this.#database.get<ZonedTime>(sql, pairId, seq);
  }
}
