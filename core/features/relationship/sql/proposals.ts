import type { Database } from '../../../platform/database/database.ts';
import type { Suggestion } from '../rules/adaptation.ts';

export interface Proposal extends Suggestion {
  id: number;
  at: number;
  /** The message that asked for it, or null when it came from reflection. */
  messageId: string | null;
}

export class ProposalStore {
  readonly #database: Database;

  constructor(database: Database) {
    this.#database = database;
  }

  /** The unanswered ones whose message still counts, newest first. */
  open(pairId: number): Proposal[] {
    return this.#database
      .all<Omit<Proposal, 'correction'> & { correction: string }>(
        `SELECT p.id, p.at, p.correction, p.reason, m.id AS messageId
         FROM proposals p LEFT JOIN messages m ON m.seq = p.message_seq
         WHERE p.pair_id = ? AND p.is_open = 1 AND (m.seq IS NULL OR (m.on_path = 1 AND m.deleted = 0))
         ORDER BY p.id DESC`,
        pairId,
      )
      .map((row) => ({ ...row, correction: JSON.parse(row.correction) }));
  }

  /** Replaces any open proposal of the same change. */
  insert(pairId: number, { correction, reason }: Suggestion, at: number, messageSeq: number | null): void {
    const row = { pairId, correction: JSON.stringify(correction), reason, at, messageSeq };
    this.#database.run('UPDATE proposals SET is_open = 0 WHERE pair_id = :pairId AND correction = :correction', row);
    this.#database.run(
      `INSERT INTO proposals (pair_id, message_seq, correction, reason, at)
       VALUES (:pairId, :messageSeq, :correction, :reason, :at)`,
      row,
    );
  }

  close(id: number): void {
    this.#database.run('UPDATE proposals SET is_open = 0 WHERE id = ?', id);
  }

  reflectedAt(pairId: number): number | null {
    return this.#database.value<number | null>('SELECT reflected_at FROM pairs WHERE id = ?', pairId) ?? null;
  }

  markReflected(pairId: number, at: number): void {
    this.#database.run('UPDATE pairs SET reflected_at = ? WHERE id = ?', at, pairId);
  }
}
