import type { Staging } from './staging.ts';

const FROM_USER = "FROM messages WHERE conversation_id = ? AND role = 'user' AND deleted = 0";

/** For each queue, the rows that a conversation's messages make. Only the selected branch is counted, and only once. */
const QUEUED = {
  extractions: `SELECT seq AS message_seq, pair_id ${FROM_USER}`,
  uncounted_messages: `SELECT seq AS message_seq, pair_id, at ${FROM_USER} AND on_path = 1
    AND NOT EXISTS (SELECT 1 FROM ledger WHERE message_seq = seq)`,
};

/** Queues the user's messages in some conversations, to be learned from or to be counted. */
export function stageFollowUps(staging: Staging, queue: keyof typeof QUEUED, conversationIds: string[]): Promise<void> {
  const { database, importId } = staging;
  const rows = conversationIds.values().flatMap((id) => database.all<{ message_seq: number }>(QUEUED[queue], id));
  return staging.each(rows, (row) => {
    if (!database.get(`SELECT 1 FROM ${queue} WHERE message_seq = ?`, row.message_seq))
      staging.insert(queue, { ...row, import_id: importId });
  });
}
