import { randomUUID } from 'node:crypto';
import type { Database } from '../../../platform/database/database.ts';
import { MessageTree } from './message-tree.ts';
import { IS_SHOWN_ELSEWHERE, MessageStore } from './messages.ts';
import { ReplySettingStore } from './reply-settings.ts';

export interface Conversation {
  id: string;
  pairId: number;
  title: string | null;
  draft: string;
  /** The start of the user's first message. */
  opening: string | null;
  createdAt: number;
  updatedAt: number;
}

const SELECT = `
  SELECT id, pair_id AS pairId, title, draft, created_at AS createdAt, updated_at AS updatedAt,
    (SELECT substr(text, 1, 200) FROM messages
     WHERE conversation_id = conversations.id AND on_path = 1 AND deleted = 0 AND role = 'user' AND ${IS_SHOWN_ELSEWHERE}
     ORDER BY seq LIMIT 1) AS opening
  FROM conversations`;

const NEXT_RECENCY = '(SELECT coalesce(max(recency), 0) + 1 FROM conversations WHERE pair_id = :pairId)';

export class ConversationStore {
  readonly #database: Database;

  constructor(database: Database) {
    this.#database = database;
  }

  find(id: string): Conversation | undefined {
    return this.#database.get<Conversation>(`${SELECT} WHERE id = ?`, id);
  }

  findByAlias(pairId: number, alias: string): Conversation | undefined {
    return this.#database.get<Conversation>(`${SELECT} WHERE pair_id = ? AND alias = ?`, pairId, alias);
  }

  /** The one most recently used first. */
  list(pairId: number, limit: number, offset = 0): Conversation[] {
    const sql = `${SELECT} WHERE pair_id = ? ORDER BY recency DESC, updated_at DESC LIMIT ? OFFSET ?`;
    return this.#database.all<Conversation>(sql, pairId, limit, offset);
  }

  insert(pairId: number, at: number, { title, alias }: { title?: string; alias?: string } = {}): Conversation {
    const id = randomUUID();
    this.#database.run(
      `INSERT INTO conversations (id, pair_id, alias, title, created_at, updated_at, recency)
       VALUES (:id, :pairId, :alias, :title, :at, :at, ${NEXT_RECENCY})`,
      { id, pairId, alias: alias ?? null, title: title ?? null, at },
    );
    return { id, pairId, title: title ?? null, draft: '', opening: null, createdAt: at, updatedAt: at };
  }

  touch({ id, pairId }: Pick<Conversation, 'id' | 'pairId'>, at: number): void {
    const sql = `UPDATE conversations SET updated_at = :at, recency = ${NEXT_RECENCY} WHERE id = :id`;
    this.#database.run(sql, { id, pairId, at });
  }

  rename(id: string, title: string | null): void {
    this.#database.run('UPDATE conversations SET title = ? WHERE id = ?', title, id);
  }

  setDraft(id: string, draft: string): void {
    this.#database.run('UPDATE conversations SET draft = ? WHERE id = ?', draft, id);
  }

  delete(id: string): void {
    this.#database.run('DELETE FROM conversations WHERE id = ?', id);
  }
}

export type ConversationTables = ReturnType<typeof conversationTables>;

export function conversationTables(database: Database) {
  return {
    conversations: new ConversationStore(database),
    messages: new MessageStore(database),
    tree: new MessageTree(database),
    replySettings: new ReplySettingStore(database),
  };
}
