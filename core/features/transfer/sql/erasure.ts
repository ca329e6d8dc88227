import type { Database } from '../../../platform/database/database.ts';

// For backups, which no core is open on, and for rows that an import has just added. These statements hold for every
// format since 7.

export const SEQS = '(SELECT value FROM json_each(:seqs))';

/** Runs statements in which `SEQS` is this list. */
export const runnerFor = (database: Database, list: number[]) => (sql: string) =>
  database.run(sql, { seqs: JSON.stringify(list) });

const removeEmptyFacts = (database: Database) =>
  database.run('DELETE FROM facts WHERE NOT EXISTS (SELECT 1 FROM statements WHERE fact_id = facts.id)');

/** Those that cover any of these messages. They are written again. */
export function removeSummaries(database: Database, list: number[]): void {
  const run = runnerFor(database, list);
  run(`INSERT OR IGNORE INTO summary_queue SELECT conversation_id FROM messages WHERE seq IN ${SEQS}`);
  run(`DELETE FROM summaries WHERE EXISTS (SELECT 1 FROM messages m WHERE m.seq IN ${SEQS}
       AND m.conversation_id = summaries.conversation_id AND m.seq <= last_seq)`);
}

/** Removes all that memory made of some messages, except facts. */
export function removeDerived(database: Database, list: number[]): void {
  const run = runnerFor(database, list);
  removeSummaries(database, list);
  run(
    `DELETE FROM thread_digests WHERE thread_id IN (SELECT thread_id FROM thread_events WHERE message_seq IN ${SEQS})`,
  );
  for (const table of ['thread_events', 'episodes', 'extractions', 'message_vectors'])
    run(`DELETE FROM ${table} WHERE message_seq IN ${SEQS}`);
  run(`DELETE FROM message_words WHERE rowid IN ${SEQS}`);
  database.run('DELETE FROM threads WHERE NOT EXISTS (SELECT 1 FROM thread_events WHERE thread_id = threads.id)');
}

/** Leaves of some messages only their place in the tree, as deleting them does. */
export function eraseMessages(database: Database, list: number[]): void {
  const run = runnerFor(database, list);
  removeDerived(database, list);
  run(`INSERT OR IGNORE INTO hidden_messages SELECT reply_seq, 'echo' FROM echoes WHERE source_seq IN ${SEQS}`);
  run(`DELETE FROM statements WHERE id IN (SELECT statement_id FROM statement_sources WHERE message_seq IN ${SEQS})`);
  removeEmptyFacts(database);
  run(`DELETE FROM traces WHERE reply_seq IN ${SEQS}`);
  run(`DELETE FROM uncounted_messages WHERE message_seq IN ${SEQS}`);
  run(`UPDATE messages SET deleted = 1, text = '', thought = '', speaker = NULL, error = NULL, rating = NULL
       WHERE seq IN ${SEQS}`);
}
