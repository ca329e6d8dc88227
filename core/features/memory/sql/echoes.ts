import type { Database } from '../../../platform/database/database.ts';
import { LIST } from './sql.ts';

/** Which replies repeat the words of which messages. It holds none of those words. */
export class EchoStore {
  readonly #database: Database;

  constructor(database: Database) {
    this.#database = database;
  }

  /** A reply that repeats an echo repeats its sources too, also one that has been deleted. */
  link(replySeq: number, sourceSeqs: number[]): void {
    const [direct, all] = [sourceSeqs, [...sourceSeqs, ...this.sourcesOf(sourceSeqs)]].map((seqs) =>
      JSON.stringify(seqs),
    );
    this.#database.run('INSERT OR IGNORE INTO echoes SELECT :replySeq, value FROM json_each(:all)', { replySeq, all });
    this.#database.run(
      `INSERT OR IGNORE INTO hidden_messages SELECT :replySeq, 'echo' FROM hidden_messages
       WHERE reason = 'echo' AND message_seq IN (SELECT value FROM json_each(:direct)) LIMIT 1`,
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
