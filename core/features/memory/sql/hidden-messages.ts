import type { Database } from '../../../platform/database/database.ts';
import { LIST } from './sql.ts';

/** What memory must leave alone: all that is said during a pause, tells a forgotten fact or echoes a deleted message. */
export class HiddenMessages {
  readonly #database: Database;

  constructor(database: Database) {
    this.#database = database;
  }

  isPaused(pairId: number): boolean {
    return this.#database.get('SELECT 1 FROM paused_pairs WHERE pair_id = ?', pairId) !== undefined;
  }

  setPaused(pairId: number, paused: boolean): void {
    const sql = paused ? 'INSERT OR IGNORE INTO paused_pairs VALUES (?)' : 'DELETE FROM paused_pairs WHERE pair_id = ?';
    this.#database.run(sql, pairId);
  }

  hide(seq: number, reason: 'paused' | 'echo' | 'forgotten'): void {
    const sql =
      "INSERT INTO hidden_messages VALUES (?, ?) ON CONFLICT DO UPDATE SET reason = excluded.reason WHERE reason <> 'forgotten'";
    this.#database.run(sql, seq, reason);
  }

  isRecallable(seq: number): boolean {
    return this.#database.get('SELECT 1 FROM recallable_messages WHERE seq = ?', seq) !== undefined;
  }

  /** Those of these messages that tell a forgotten fact, or reply to one that does. */
  forgottenAmong(seqs: number[]): number[] {
    return this.#database.column<number>(
      `SELECT seq FROM messages m WHERE seq IN ${LIST} AND EXISTS (
         SELECT 1 FROM hidden_messages
         WHERE message_seq IN (m.seq, iif(m.role = 'companion', m.parent_seq, m.seq)) AND reason = 'forgotten')`,
      JSON.stringify(seqs),
    );
  }
}

/** Which replies repeat the words of which messages. It holds none of those words. */
export class EchoStore {
  readonly #database: Database;

  constructor(database: Database) {
    this.#database = database;
  }

  /** A reply that repeats an echo repeats its sources too, also one that has been deleted. So it does what was said in a pause. */
  link(replySeq: number, sourceSeqs: number[]): void {
    const [direct, all] = [sourceSeqs, [...sourceSeqs, ...this.sourcesOf(sourceSeqs)]].map((seqs) =>
      JSON.stringify(seqs),
    );
    this.#database.run('INSERT OR IGNORE INTO echoes SELECT :replySeq, value FROM json_each(:all)', { replySeq, all });
    this.#database.run(
      `INSERT OR IGNORE INTO hidden_messages SELECT :replySeq, 'echo' FROM hidden_messages
       WHERE reason IN ('echo', 'paused') AND message_seq IN (SELECT value FROM json_each(:direct)) LIMIT 1`,
      { replySeq, direct },
    );
  }

  sourcesOf(replySeqs: number[]): number[] {
    const sql = `SELECT DISTINCT source_seq FROM echoes WHERE reply_seq IN ${LIST}`;
    return this.#database.column<number>(sql, JSON.stringify(replySeqs));
  }

  repliesTo(sourceSeqs: number[]): number[] {
    const sql = `SELECT DISTINCT reply_seq FROM echoes WHERE source_seq IN ${LIST}`;
    return this.#database.column<number>(sql, JSON.stringify(sourceSeqs));
  }
}
