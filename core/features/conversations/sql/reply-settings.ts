import type { Database } from '../../../platform/database/database.ts';
import type { ReplySettings } from '../rules/reply-settings.ts';

export class ReplySettingStore {
  readonly #database: Database;

  constructor(database: Database) {
    this.#database = database;
  }

  /** Those that count, oldest first. */
  changes(pairId: number): Partial<ReplySettings>[] {
    const sql = `SELECT changes FROM reply_settings r LEFT JOIN messages ON seq = message_seq
      WHERE r.pair_id = ? AND coalesce(on_path, 1) ORDER BY r.at, r.id`;
    return this.#database.column<string>(sql, pairId).map((changes) => JSON.parse(changes));
  }

  /** It comes after all others, even if the clock has gone back. */
  add(pairId: number, changes: Partial<ReplySettings>, at: number, messageSeq: number | null = null): void {
    this.#database.run(
      `INSERT INTO reply_settings (pair_id, message_seq, at, changes)
      SELECT :pairId, :messageSeq, max(:at, coalesce(max(at), :at)), :changes FROM reply_settings WHERE pair_id = :pairId`,
      { pairId, messageSeq, at, changes: JSON.stringify(changes) },
    );
  }

  askedIn(messageSeq: number): Partial<ReplySettings> | undefined {
    const changes = this.#database.value<string>(
      'SELECT changes FROM reply_settings WHERE message_seq = ?',
      messageSeq,
    );
    return changes === undefined ? undefined : JSON.parse(changes);
  }

  removeAskedIn(messageSeq: number): void {
    this.#database.run('DELETE FROM reply_settings WHERE message_seq = ?', messageSeq);
  }
}
