import type { Database } from '../../../platform/database/database.ts';
import type { Subject } from '../rules/subjects.ts';

export interface StoredConsent {
  subject: Subject;
  allowed: boolean;
  at: number;
  messageId: string | null;
  sessionId: string | null;
}

/** A withdrawal is a row too, or importing an older archive would bring the consent back. */
const WITHDRAWN = -1;

export class ConsentStore {
  readonly #database: Database;

  constructor(database: Database) {
    this.#database = database;
  }

  /** The answer that stands for each subject that has one. */
  current(pairId: number): Map<Subject, StoredConsent> {
    const rows = this.#database.all<Omit<StoredConsent, 'allowed'> & { allowed: number }>(
      `SELECT subject, allowed, c.at, m.id AS messageId, conversation_id AS sessionId
       FROM consents c LEFT JOIN messages m ON seq = message_seq
       WHERE c.pair_id = ? AND (seq IS NULL OR (on_path = 1 AND deleted = 0)) ORDER BY c.at, c.id`,
      pairId,
    );
    const latest = [...new Map(rows.map((row) => [row.subject, row])).values()];
    const standing = latest.filter(({ allowed }) => allowed !== WITHDRAWN);
    return new Map(standing.map((row) => [row.subject, { ...row, allowed: row.allowed === 1 }]));
  }

  add(pairId: number, subject: Subject, allowed: boolean | null, at: number, messageSeq: number | null): void {
    const sql = 'INSERT INTO consents (pair_id, subject, allowed, at, message_seq) VALUES (?, ?, ?, ?, ?)';
    this.#database.run(sql, pairId, subject, Number(allowed ?? WITHDRAWN), at, messageSeq);
  }

  /** Sets an answer in place of all earlier ones. Null withdraws. */
  replace(pairId: number, subject: Subject, allowed: boolean | null, at: number): void {
    this.#database.run('DELETE FROM consents WHERE pair_id = ? AND subject = ?', pairId, subject);
    this.add(pairId, subject, allowed, at, null);
  }
}
