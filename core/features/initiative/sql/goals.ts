import { SEARCHED_CHARACTERS } from '../../../language/intentions.ts';
import type { Subject } from '../../../language/subjects.ts';
import type { Database } from '../../../platform/database/database.ts';
import type { Message } from '../../conversations/index.ts';
import type { ChosenStatus, Goal, Mark, MarkKind } from '../rules/goal.ts';

export interface NewGoal extends Pick<Goal, 'id' | 'kind' | 'at' | 'zone' | 'dueAt' | 'repeats'> {
  pairId: number;
  messageSeq: number | null;
  start: number;
  end: number;
  title: string | null;
}

export type StoredGoal = Pick<Goal, 'id' | 'kind' | 'at' | 'zone' | 'dueAt' | 'repeats' | 'words' | 'source'>;

type GoalRow = Omit<NewGoal, 'pairId' | 'messageSeq' | 'title' | 'repeats'> & {
  repeats: string | null;
  text: string;
  messageId: string | null;
  sessionId: string | null;
};

/** A goal is hidden with its message: off the selected branch, said during a pause, or behind a forgotten fact. */
const VISIBLE = `
  SELECT g.id, kind, g.at, g.zone, due_at AS dueAt, repeats, words_start AS start, words_end AS end, m.id AS messageId,
    conversation_id AS sessionId, coalesce(title, substr(text, 1, ${SEARCHED_CHARACTERS})) AS text
  FROM goals g LEFT JOIN messages m ON seq = g.message_seq
  WHERE g.pair_id = :pairId
    AND (g.message_seq IS NULL OR EXISTS (SELECT 1 FROM recallable_messages WHERE seq = g.message_seq))`;
const COUNTED_MARKS = `goal_marks k LEFT JOIN messages m ON seq = message_seq
  WHERE k.pair_id = :pairId AND on_path IS NOT 0`;

const toJson = (repeats: Goal['repeats']) => (repeats ? JSON.stringify(repeats) : null);

function fromRow({ text, start, end, messageId, sessionId, repeats, ...goal }: GoalRow): StoredGoal {
  const source = messageId && sessionId ? { messageId, sessionId } : null;
  return { ...goal, words: text.slice(start, end), source, repeats: repeats ? JSON.parse(repeats) : undefined };
}

export class GoalStore {
  readonly #database: Database;

  constructor(database: Database) {
    this.#database = database;
  }

  /** Every aim, every reminder that may still come, and the other goals that began or fall due after `since`. Newest first. */
  list(pairId: number, since: number): StoredGoal[] {
    const sql = `${VISIBLE} AND (kind = 'aim' OR coalesce(due_at, g.at) > :since OR repeats NOT NULL OR (kind = 'reminder'
      AND NOT EXISTS (SELECT 1 FROM goal_marks k WHERE k.pair_id = :pairId AND goal_id = g.id AND k.kind = 'raised')))
      ORDER BY g.at DESC, g.rowid DESC`;
    return this.#database.all<GoalRow>(sql, { pairId, since }).map(fromRow);
  }

  find(pairId: number, id: string): StoredGoal | undefined {
    const row = this.#database.get<GoalRow>(`${VISIBLE} AND g.id = :id`, { pairId, id });
    return row && fromRow(row);
  }

  insert(goal: NewGoal): void {
    const sql =
      'INSERT INTO goals VALUES (:id, :pairId, :kind, :messageSeq, :start, :end, :title, :at, :zone, :dueAt, :repeats)';
    this.#database.run(sql, { ...goal, repeats: toJson(goal.repeats) });
  }

  /** Makes a goal a reminder for this time. */
  schedule(id: string, { dueAt, zone, repeats }: Pick<Goal, 'dueAt' | 'zone' | 'repeats'>): void {
    const sql = "UPDATE goals SET kind = 'reminder', due_at = ?, zone = ?, repeats = ? WHERE id = ?";
    this.#database.run(sql, dueAt, zone, toJson(repeats), id);
  }

  /** The goals that a message set, finished or cancelled. */
  changedBy(messageSeq: number): { id: string; change: 'set' | 'finished' | 'cancelled' }[] {
    return this.#database.all(
      `SELECT id, 'set' AS change FROM goals WHERE message_seq = :messageSeq AND kind IN ('aim', 'reminder')
       UNION ALL SELECT goal_id, kind FROM goal_marks WHERE message_seq = :messageSeq AND kind IN ('finished', 'cancelled')`,
      { messageSeq },
    );
  }

  delete(pairId: number, id: string): void {
    this.#database.run('DELETE FROM goals WHERE pair_id = ? AND id = ?', pairId, id);
    for (const table of ['goal_marks', 'goal_choices']) {
      this.#database.run(`DELETE FROM ${table} WHERE pair_id = ? AND goal_id = ?`, pairId, id);
    }
  }

  /** The marks of these goals. With `upTo`, those that came later in its conversation are imagined away. */
  marks(pairId: number, goalIds: string[], upTo?: Message): Map<string, Mark[]> {
    const rows = this.#database.all<Mark & { goalId: string }>(
      `SELECT goal_id AS goalId, kind, k.at, message_seq AS messageSeq FROM ${COUNTED_MARKS}
       AND goal_id IN (SELECT value FROM json_each(:ids)) AND (conversation_id IS NOT :conversationId OR seq <= :seq)`,
      { pairId, ids: JSON.stringify(goalIds), conversationId: upTo?.conversationId ?? '', seq: upTo?.seq ?? 0 },
    );
    return Map.groupBy(rows, ({ goalId }) => goalId);
  }

  mark(pairId: number, goalId: string, { kind, at, messageSeq }: Mark): void {
    const sql = 'INSERT INTO goal_marks (pair_id, goal_id, kind, at, message_seq) VALUES (?, ?, ?, ?, ?)';
    this.#database.run(sql, pairId, goalId, kind, at, messageSeq);
  }

  /** The goal for which a reply asked the user's consent. */
  askedIn(messageSeq: number): string | undefined {
    const sql = "SELECT goal_id FROM goal_marks WHERE message_seq = ? AND kind = 'asked'";
    return this.#database.value<string>(sql, messageSeq);
  }

  unmark(pairId: number, goalId: string, kind: MarkKind): void {
    this.#database.run('DELETE FROM goal_marks WHERE pair_id = ? AND goal_id = ? AND kind = ?', pairId, goalId, kind);
  }

  choices(pairId: number): Map<string, ChosenStatus> {
    const sql = 'SELECT goal_id AS id, status FROM goal_choices WHERE pair_id = ?';
    const rows = this.#database.all<{ id: string; status: ChosenStatus }>(sql, pairId);
    return new Map(rows.map(({ id, status }) => [id, status]));
  }

  choose(pairId: number, goalId: string, status: ChosenStatus | null): void {
    if (status) this.#database.run('INSERT OR REPLACE INTO goal_choices VALUES (?, ?, ?)', pairId, goalId, status);
    else this.#database.run('DELETE FROM goal_choices WHERE pair_id = ? AND goal_id = ?', pairId, goalId);
  }

  /** How many goals the policy has held back from a reply. */
  countBlocked(pairId: number): number {
    const sql = `SELECT count(DISTINCT goal_id) FROM ${COUNTED_MARKS} AND kind = 'blocked'`;
    return this.#database.value<number>(sql, { pairId }) ?? 0;
  }

  /** The goals that the messages of a run of ledger entries began or touched. */
  behind(pairId: number, firstEntryId: number, lastEntryId: number): string[] {
    return this.#database.column<string>(
      `WITH run AS (SELECT message_seq FROM ledger WHERE pair_id = :pairId AND active = 1 AND id BETWEEN :first AND :last)
       SELECT id FROM goals WHERE message_seq IN run
       UNION SELECT goal_id FROM goal_marks WHERE message_seq IN run AND kind IN ('mentioned', 'finished')`,
      { pairId, first: firstEntryId, last: lastEntryId },
    );
  }
}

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

  /** Sets an answer in place of all earlier ones. Null withdraws. */
  replace(pairId: number, subject: Subject, allowed: boolean | null, at: number): void {
    this.#database.run('DELETE FROM consents WHERE pair_id = ? AND subject = ?', pairId, subject);
    const sql = 'INSERT INTO consents (pair_id, subject, allowed, at) VALUES (?, ?, ?, ?)';
    this.#database.run(sql, pairId, subject, Number(allowed ?? WITHDRAWN), at);
  }
}
