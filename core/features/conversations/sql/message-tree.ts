import { randomUUID } from 'node:crypto';
import type { Database } from '../../../platform/database/database.ts';
import type { Message } from './messages.ts';

type Place = Pick<Message, 'conversationId' | 'parentSeq'>;

export type NewMessage = Place &
  Pick<Message, 'pairId' | 'role' | 'text' | 'at' | 'zone'> &
  Partial<Pick<Message, 'thought' | 'speaker' | 'system' | 'error' | 'windowStart'>>;

/** The shape of a conversation: forks, the selected branch and deletions. Call its changes inside a transaction. */
export class MessageTree {
  readonly #database: Database;

  constructor(database: Database) {
    this.#database = database;
  }

  /** The end of the selected branch, where the next message goes. It may be a deleted message, or 0 for none. */
  leafSeq(conversationId: string): number {
    const lastWhere = (deleted: 0 | 1) =>
      this.#database.value<number | null>(
        'SELECT max(seq) FROM messages WHERE conversation_id = ? AND on_path = 1 AND deleted = ?',
        conversationId,
        deleted,
      ) ?? 0;
    return Math.max(lastWhere(0), lastWhere(1));
  }

  /** Adds a message under a parent on the selected branch and selects it. What followed the parent becomes a fork. */
  insert(input: NewMessage): Message {
    const message = {
      thought: '',
      speaker: null,
      system: null,
      error: null,
      windowStart: null,
      ...input,
      text: input.text.toWellFormed(),
      id: randomUUID(),
    };
    this.#leaveBranchAfter(message);
    const { rowId } = this.#database.run(
      `INSERT INTO messages (id, conversation_id, pair_id, parent_seq, role, text, thought, speaker, at, zone,
         selected, on_path, system, error, window_start)
       VALUES (:id, :conversationId, :pairId, :parentSeq, :role, :text, :thought, :speaker, :at, :zone,
         1, 1, :system, :error, :windowStart)`,
      { ...message, error: message.error && JSON.stringify(message.error) },
    );
    return { ...message, seq: rowId, onPath: true, rating: null };
  }

  /** Puts a message on the selected branch, with its ancestors and whatever was last selected below it. */
  select({ conversationId, seq, onPath }: Message): void {
    if (onPath) return;
    const climb = this.#database.all<{ seq: number; parentSeq: number; selected: number }>(
      `WITH RECURSIVE up AS (
         SELECT seq, parent_seq, selected FROM messages WHERE seq = ?
         UNION ALL
         SELECT m.seq, m.parent_seq, m.selected FROM messages m JOIN up ON m.seq = up.parent_seq WHERE m.on_path = 0)
       SELECT seq, parent_seq AS parentSeq, selected FROM up ORDER BY seq`,
      seq,
    );
    const [top] = climb;
    if (!top) return;
    this.#leaveBranchAfter({ conversationId, parentSeq: top.parentSeq });
    for (const step of climb.filter(({ selected }) => selected === 0)) {
      const sql = 'UPDATE messages SET selected = (seq = ?) WHERE conversation_id = ? AND parent_seq = ?';
      this.#database.run(sql, step.seq, conversationId, step.parentSeq);
    }
    this.#database.run(
      `WITH RECURSIVE down (seq) AS (
         VALUES (:seq)
         UNION ALL
         SELECT m.seq FROM down CROSS JOIN messages m INDEXED BY messages_by_parent
         WHERE m.conversation_id = :conversationId AND m.parent_seq = down.seq AND m.selected = 1)
       UPDATE messages SET on_path = 1 WHERE seq IN down`,
      { seq: top.seq, conversationId },
    );
  }

  hasChildren({ conversationId, parentSeq }: Place): boolean {
    const sql = 'SELECT 1 FROM messages WHERE conversation_id = ? AND parent_seq = ?';
    return this.#database.get(sql, conversationId, parentSeq) !== undefined;
  }

  /** The ids of the messages that can follow a parent, looking through deleted ones, oldest first. */
  choicesAfter({ conversationId, parentSeq }: Place): string[] {
    return this.#database.column<string>(
      `WITH RECURSIVE below (seq, id, deleted) AS (
         VALUES (:parentSeq, NULL, 1)
         UNION ALL
         SELECT m.seq, m.id, m.deleted FROM below CROSS JOIN messages m INDEXED BY messages_by_parent
         WHERE below.deleted = 1 AND m.conversation_id = :conversationId AND m.parent_seq = below.seq)
       SELECT id FROM below WHERE deleted = 0 ORDER BY seq`,
      { conversationId, parentSeq },
    );
  }

  /** Removes a message's words. It keeps its place, so that later messages and ledger entries keep their branch. */
  erase(seq: number): void {
    this.#database.run(
      `UPDATE messages SET deleted = 1, text = '', thought = '', speaker = NULL, error = NULL, rating = NULL
       WHERE seq = ?`,
      seq,
    );
    this.#database.run('DELETE FROM traces WHERE reply_seq = ?', seq);
  }

  #leaveBranchAfter({ conversationId, parentSeq }: Place): void {
    const place = { conversationId, parentSeq };
    this.#database.run(
      'UPDATE messages SET selected = 0 WHERE conversation_id = :conversationId AND parent_seq = :parentSeq',
      place,
    );
    this.#database.run(
      `UPDATE messages SET on_path = 0
       WHERE conversation_id = :conversationId AND on_path = 1 AND deleted IN (0, 1) AND seq > :parentSeq`,
      place,
    );
  }
}
