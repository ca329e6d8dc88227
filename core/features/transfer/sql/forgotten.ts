import type { Database } from '../../../platform/database/database.ts';
import { FORGOTTEN_TABLE } from '../../../platform/database/migrations/011-forgetting.ts';
import type { ForgottenWording } from '../../memory/index.ts';
import { eraseMessages, removeDerived, removeSummaries, runnerFor, SEQS } from './erasure.ts';

const idsOf = (kind: string) => `(SELECT id FROM forgotten WHERE kind = '${kind}')`;

export const hasForgotten = (database: Database): boolean => database.get('SELECT 1 FROM forgotten') !== undefined;

export const hasTracesInBackups = (database: Database): boolean =>
  database.get('SELECT 1 FROM forgotten WHERE left_backups = 0') !== undefined;

/** Returns the function to call once what is forgotten now has left the backups. */
export function leavingBackups(database: Database): () => void {
  const last = database.value<number>('SELECT max(rowid) FROM forgotten') ?? 0;
  return () => void database.run('UPDATE forgotten SET left_backups = 1 WHERE rowid <= ?', last);
}

/** A backup keeps the list too, in case it is all that survives. */
export function copyForgotten(from: Database, to: Database): void {
  to.exec(FORGOTTEN_TABLE);
  for (const row of from.all<object>('SELECT * FROM forgotten'))
    to.run('INSERT OR REPLACE INTO forgotten VALUES (:kind, :id, :at, :role, :length, :left_backups)', row);
}

/** The ids of a pair's facts that are in these very words. One may have been learned again after a restore. */
export const factsWorded = (database: Database, wording: ForgottenWording): string[] =>
  database.column<string>(
    `SELECT f.id FROM pairs p JOIN facts f ON f.pair_id = p.id JOIN statements s ON s.fact_id = f.id
     WHERE persona_key = :personaKey AND user_id = :userId AND s.text = :text`,
    wording,
  );

export function noteForgottenFacts(database: Database, ids: string[]): void {
  const sql = "INSERT OR IGNORE INTO forgotten (kind, id, left_backups) SELECT 'fact', value, 1 FROM json_each(?)";
  database.run(sql, JSON.stringify(ids));
}

/** An exported chat comes back under new ids, so a new message is also known by its time, its author and its length. */
export function recogniseForgotten(database: Database, fromSeq: number): void {
  const ids = database.column<string>(
    `INSERT OR IGNORE INTO forgotten SELECT f.kind, m.id, f.at, f.role, f.length, 1
     FROM forgotten f CROSS JOIN pairs p CROSS JOIN messages m ON m.pair_id = p.id AND m.at = f.at
     WHERE f.kind IN ('message', 'hidden') AND m.seq >= ? AND m.role = f.role AND length(m.text) = f.length RETURNING id`,
    fromSeq,
  );
  // Such a chat's title may be the start of that message.
  database.run(
    `UPDATE conversations SET title = NULL
     WHERE id IN (SELECT conversation_id FROM messages WHERE id IN (SELECT value FROM json_each(:ids)))
     AND NOT EXISTS (SELECT 1 FROM messages WHERE conversation_id = conversations.id AND seq < :fromSeq)`,
    { ids: JSON.stringify(ids), fromSeq },
  );
}

/** Removes whatever the database's own list says was forgotten. Call it in a transaction. */
export function applyForgotten(database: Database): void {
  const seqsOf = (kind: string) =>
    database.column<number>(`SELECT seq FROM messages WHERE id IN ${idsOf(kind)} AND deleted = 0`);
  const hidden = database.column<number>(
    `INSERT INTO hidden_messages SELECT seq, 'forgotten' FROM messages WHERE id IN ${idsOf('hidden')}
     ON CONFLICT DO UPDATE SET reason = 'forgotten' WHERE reason <> 'forgotten' RETURNING message_seq`,
  );
  if (hidden.length > 0) removeDerived(database, hidden);
  const erased = seqsOf('message');
  if (erased.length > 0) eraseMessages(database, erased);
  const run = runnerFor(database, seqsOf('tools'));
  for (const table of ['tool_calls', 'state']) run(`DELETE FROM ${table} WHERE message_seq IN ${SEQS}`);
  const quoting = database.column<number>(
    `SELECT last_seq FROM statements t CROSS JOIN summaries s ON instr(lower(s.text), lower(rtrim(t.text, '.'))) > 0
     WHERE fact_id IN ${idsOf('fact')}`,
  );
  if (quoting.length > 0) removeSummaries(database, quoting);
  database.run(`DELETE FROM facts WHERE id IN ${idsOf('fact')}`);
  database.run(`DELETE FROM goals WHERE id IN ${idsOf('goal')}`);
  database.run(
    `UPDATE conversations SET title = NULL WHERE id IN ${idsOf('title')}
     AND (id, length(title)) IN (SELECT id, length FROM forgotten WHERE kind = 'title')`,
  );
}
