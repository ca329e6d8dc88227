import type { Database } from '../../../platform/database/database.ts';
import { eraseMessages } from './erasure.ts';

/** Each table whose rows a user can delete, with its key and the messages that a row takes with it. */
const DELETABLE = {
  personas: { key: 'key', messages: 'pair_id IN (SELECT id FROM pairs WHERE persona_key = ?)' },
  users: { key: 'id', messages: 'pair_id IN (SELECT id FROM pairs WHERE user_id = ?)' },
  conversations: { key: 'id', messages: 'conversation_id = ?' },
  messages: { key: 'id', messages: 'id = ?' },
  facts: { key: 'id', messages: null },
  goals: { key: 'id', messages: 'seq IN (SELECT message_seq FROM check_ins WHERE goal_id = ?)' },
} as const;
type Table = keyof typeof DELETABLE;
const TABLES = Object.keys(DELETABLE) as Table[];

export type Counts = Record<Table, number>;

const STANDING: Partial<Record<Table, string>> = { messages: 'deleted = 0', goals: 'title NOT NULL' };
const standing = (table: Table) => `FROM ${table} WHERE ${STANDING[table] ?? 'true'}`;
const holds = (database: Database, table: Table, id: string) =>
  database.get(`SELECT 1 ${standing(table)} AND ${DELETABLE[table].key} = ?`, id) !== undefined;
const countEach = (list: (table: Table) => string[]) =>
  Object.fromEntries(TABLES.map((table) => [table, list(table).length])) as Counts;

export const countMissing = (present: Database, backup: Database): Counts =>
  countEach((table) =>
    present
      .column<string>(`SELECT ${DELETABLE[table].key} ${standing(table)}`)
      .filter((id) => !holds(backup, table, id)),
  );

/** What is missing only because an older backup was restored is not among these. */
const deletedSince = (present: Database, backup: Database, table: Table) =>
  present
    .column<string>('SELECT id FROM deletions WHERE table_name = ?', table)
    .filter((id) => holds(backup, table, id) && !holds(present, table, id));

export const deletionsIn = (present: Database, backup: Database): Counts =>
  countEach((table) => deletedSince(present, backup, table));

/** The list itself is kept either way, as another backup may be restored later. */
export function deleteAgain(present: Database, restored: Database, bringBack: boolean): void {
  for (const table of bringBack ? [] : TABLES) {
    const { key, messages } = DELETABLE[table];
    const ids = deletedSince(present, restored, table);
    const seqs = messages
      ? ids.flatMap((id) => restored.column<number>(`SELECT seq FROM messages WHERE ${messages}`, id))
      : [];
    if (seqs.length > 0) eraseMessages(restored, seqs);
    if (table === 'messages') continue;
    const inactive = 'DELETE FROM ledger WHERE active = 0 AND message_seq IN (SELECT value FROM json_each(?))';
    restored.run(inactive, JSON.stringify(seqs));
    for (const id of ids) restored.run(`DELETE FROM ${table} WHERE ${key} = ?`, id);
  }
  for (const row of present.all<object>('SELECT * FROM deletions'))
    restored.run('INSERT OR IGNORE INTO deletions VALUES (:table_name, :id)', row);
}
