import type { Database } from '../../../platform/database/database.ts';
import type { Message } from '../../conversations/index.ts';
import {
  type CheckInSettings,
  checkInSettingsSchema,
  DEFAULT_CHECK_INS,
  type SentCheckIn,
} from '../rules/check-in-gates.ts';

export interface StoredCheckIn extends SentCheckIn {
  goalId: string;
  /** When its goal was due then. */
  dueAt: number | null;
  isReminder: 0 | 1;
  messageId: string | null;
  sessionId: string | null;
}

/** Any later word to that companion answers a check-in. One that can no longer be seen waits for nothing. */
const SELECT = `
  SELECT c.at, c.due_at AS dueAt, goal_id AS goalId, m.id AS messageId, m.conversation_id AS sessionId,
    EXISTS (SELECT 1 FROM goals WHERE id = goal_id AND kind = 'reminder') AS isReminder,
    CASE WHEN dismissed THEN 'dismissed'
      WHEN m.on_path = 1 AND m.deleted = 0 AND NOT EXISTS (
        SELECT 1 FROM messages WHERE pair_id = c.pair_id AND deleted IN (0, 1) AND seq > m.seq AND role = 'user') THEN 'waiting'
      ELSE 'answered' END AS outcome
  FROM check_ins c LEFT JOIN messages m ON m.seq = c.message_seq`;

export class CheckInStore {
  readonly #database: Database;

  constructor(database: Database) {
    this.#database = database;
  }

  settings(userId: string): CheckInSettings {
    const stored = this.#database.value<string>('SELECT settings FROM check_in_settings WHERE user_id = ?', userId);
    return stored === undefined ? DEFAULT_CHECK_INS : checkInSettingsSchema.parse(JSON.parse(stored));
  }

  saveSettings(userId: string, settings: CheckInSettings): void {
    this.#database.run('INSERT OR REPLACE INTO check_in_settings VALUES (?, ?)', userId, JSON.stringify(settings));
  }

  /** From all of a user's companions: those sent after `since`, and any that still waits. */
  sentTo(userId: string, since: number): StoredCheckIn[] {
    const sql = `${SELECT} WHERE c.pair_id IN (SELECT id FROM pairs WHERE user_id = ?) AND (c.at > ? OR outcome = 'waiting') ORDER BY c.id`;
    return this.#database.all<StoredCheckIn>(sql, userId, since);
  }

  ofMessage(messageSeq: number): StoredCheckIn | undefined {
    return this.#database.get<StoredCheckIn>(`${SELECT} WHERE c.message_seq = ?`, messageSeq);
  }

  /** The seqs of the check-ins that were about a message. */
  about(sourceSeq: number): number[] {
    const sql = 'SELECT message_seq FROM check_ins WHERE source_seq = ? AND message_seq NOT NULL';
    return this.#database.column<number>(sql, sourceSeq);
  }

  /** The check-ins that were about a goal. */
  messagesFor(pairId: number, goalId: string): number[] {
    const sql = 'SELECT message_seq FROM check_ins WHERE pair_id = ? AND goal_id = ? AND message_seq NOT NULL';
    return this.#database.column<number>(sql, pairId, goalId);
  }

  insert({ pairId, seq, at }: Message, goal: { id: string; dueAt: number | null }, sourceSeq: number | null): void {
    const sql =
      'INSERT INTO check_ins (pair_id, goal_id, message_seq, source_seq, at, due_at) VALUES (?, ?, ?, ?, ?, ?)';
    this.#database.run(sql, pairId, goal.id, seq, sourceSeq, at, goal.dueAt);
  }

  noteStop(messageSeq: number): void {
    this.#database.run('INSERT OR IGNORE INTO check_in_stops VALUES (?)', messageSeq);
  }

  wereStoppedBy(messageSeq: number): boolean {
    return this.#database.get('SELECT 1 FROM check_in_stops WHERE message_seq = ?', messageSeq) !== undefined;
  }

  dismiss(messageSeq: number): void {
    this.#database.run('UPDATE check_ins SET dismissed = 1 WHERE message_seq = ?', messageSeq);
  }
}
