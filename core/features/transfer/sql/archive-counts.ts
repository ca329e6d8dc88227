import type { Database } from '../../../platform/database/database.ts';

/** What a person would count in the database: the messages are those that can be seen. */
export function archiveCounts(database: Database) {
  const count = (table: string) => database.value<number>(`SELECT count(*) FROM ${table}`) ?? 0;
  const said = database.get<{ messages: number; userMessages: number; firstAt: number | null }>(
    `SELECT count(*) AS messages, count(*) FILTER (WHERE role = 'user') AS userMessages, min(at) AS firstAt
     FROM messages WHERE on_path = 1 AND deleted = 0`,
  );
  const { messages = 0, userMessages = 0, firstAt = null } = said ?? {};
  return {
    personas: count('personas'),
    conversations: count('conversations'),
    messages,
    userMessages,
    facts: count('facts'),
    firstAt,
  };
}
