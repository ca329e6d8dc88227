import type { Database } from '../../../platform/database/database.ts';

/** What an import must know about the messages that are already here, deleted ones included. */
export class KnownMessages {
  readonly #database: Database;

  constructor(database: Database) {
    this.#database = database;
  }

  seqOf(id: string): number | undefined {
    return this.#database.value<number>('SELECT seq FROM messages WHERE id = ?', id);
  }

  hasConversation(id: string): boolean {
    return this.#database.get('SELECT 1 FROM conversations WHERE id = ?', id) !== undefined;
  }

  conversationsStartingWith(prefix: string): string[] {
    return this.#database.column('SELECT id FROM conversations WHERE id > :prefix AND id < :prefix || char(127)', {
      prefix,
    });
  }

  childIds(conversationId: string, parentSeq: number): string[] {
    const sql = 'SELECT id FROM messages WHERE conversation_id = ? AND parent_seq = ?';
    return this.#database.column<string>(sql, conversationId, parentSeq);
  }

  /** Where a new message stands. It never takes the selection from one that is there. */
  place(conversationId: string, parentSeq: number, wantsSelection: boolean): { selected: number; on_path: number } {
    const taken = 'SELECT 1 FROM messages WHERE conversation_id = ? AND parent_seq = ? AND selected = 1';
    if (!wantsSelection || this.#database.get(taken, conversationId, parentSeq)) return { selected: 0, on_path: 0 };
    const sql = 'SELECT on_path FROM messages WHERE seq = ? AND conversation_id = ?';
    return {
      selected: 1,
      on_path: parentSeq === 0 ? 1 : (this.#database.value<number>(sql, parentSeq, conversationId) ?? 0),
    };
  }

  /** For a conversation that an import has made longer. Its place in the list stays. */
  noteGrowth(conversationId: string, at: number): void {
    this.#database.run('UPDATE conversations SET updated_at = max(updated_at, ?) WHERE id = ?', at, conversationId);
  }
}
