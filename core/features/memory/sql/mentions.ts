import type { Database } from '../../../platform/database/database.ts';

export const DRAFT_PREFIX = 'draft:';

export interface Wording {
  id: string;
  text: string;
  at: number;
}

/** The places that no index covers, where a fact may be mentioned. */
export class UnindexedTexts {
  readonly #database: Database;

  constructor(database: Database) {
    this.#database = database;
  }

  /** The seqs of the messages that are hidden from recall or have a thought, of those that hold a word. */
  messagesWith(pairId: number, word: string): number[] {
    return this.#database.column<number>(
      `SELECT seq FROM messages WHERE pair_id = :pairId AND deleted = 0 AND (instr(lower(thought), :word)
         OR (EXISTS (SELECT 1 FROM hidden_messages WHERE message_seq IN (seq, parent_seq)) AND instr(lower(text), :word)))`,
      { pairId, word },
    );
  }

  /** Every wording of every fact, also of those that have ended. */
  facts(pairId: number): Wording[] {
    const sql = 'SELECT f.id, text, held_from AS at FROM facts f JOIN statements ON fact_id = f.id WHERE pair_id = ?';
    return this.#database.all(sql, pairId);
  }

  titles(pairId: number): Wording[] {
    const sql = 'SELECT id, title AS text, created_at AS at FROM conversations WHERE pair_id = ? AND title NOT NULL';
    return this.#database.all(sql, pairId);
  }

  /** Each has its conversation's id after `DRAFT_PREFIX`, as the title has that id itself. */
  drafts(pairId: number): Wording[] {
    const sql =
      "SELECT ? || id AS id, draft AS text, updated_at AS at FROM conversations WHERE pair_id = ? AND draft <> ''";
    return this.#database.all(sql, DRAFT_PREFIX, pairId);
  }

  typedGoals(pairId: number): Wording[] {
    return this.#database.all('SELECT id, title AS text, at FROM goals WHERE pair_id = ? AND title NOT NULL', pairId);
  }
}
