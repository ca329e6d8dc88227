import type { Database } from '../../../platform/database/database.ts';

/**
 * Puts a pair's entries in the order of their times, after older ones have been added. A ledger's order is that of
 * its ids, so those from the first misplaced one on get new ids. Returns the first, if any. Call it in a transaction.
 */
export function sortLedger(database: Database, pairId: number): number | undefined {
  const byTime = database.column<number>('SELECT id FROM ledger WHERE pair_id = ? ORDER BY at, id', pairId);
  const byId = byTime.toSorted((left, right) => left - right);
  const misplaced = byTime.findIndex((id, index) => id !== byId[index]);
  if (misplaced === -1) return undefined;
  const moved = byTime.slice(misplaced);
  const sql = "UPDATE sqlite_sequence SET seq = seq + :count WHERE name = 'ledger' RETURNING seq - :count + 1";
  const firstId = database.value<number>(sql, { count: moved.length }) ?? 1;
  database.exec('PRAGMA defer_foreign_keys = ON');
  for (const [index, id] of moved.entries()) {
    database.run('UPDATE ledger SET id = ? WHERE id = ?', firstId + index, id);
    database.run('UPDATE ledger_outcomes SET entry_id = ? WHERE entry_id = ?', firstId + index, id);
  }
  return firstId;
}
