import type { Database, SqlValue } from '../../../platform/database/database.ts';
import { systemCodeOf } from '../../../platform/errors.ts';

/** What may run, who may come in and where words may go. Each is after those that it points at. */
export const TRUST_TABLES = [
  ...['mcp_servers', 'mcp_disabled_personas', 'mcp_allowed_tools'],
  ...['publishing', 'published_personas', 'invitations', 'peers', 'peer_personas', 'peer_consents', 'peer_contexts'],
];
const LOCAL_SETTINGS = "key IN ('models', 'lock')";

/** With no sound database to say what the user has since withdrawn, all of it must be granted again. */
export function withdrawTrust(restored: Database): void {
  restored.exec(`
    UPDATE mcp_servers SET confirmed = 0;
    UPDATE publishing SET enabled = 0;
    DELETE FROM mcp_allowed_tools;
    DELETE FROM invitations;
    DELETE FROM peer_consents;
    DELETE FROM peer_personas;
    DELETE FROM settings WHERE key = 'models' AND (value ->> '$.s1.provider.kind' <> 'local' OR value ->> '$.s2.provider.kind' <> 'local');
  `);
}

function copyRow(to: Database, table: string, row: Record<string, SqlValue>): void {
  const names = Object.keys(row);
  try {
    to.run(`INSERT INTO ${table} (${names}) VALUES (${names.map((name) => `:${name}`)})`, row);
  } catch (error) {
    // It was about a companion, a profile or a conversation that the backup does not have.
    if (systemCodeOf(error) !== 'SQLITE_CONSTRAINT_FOREIGNKEY') throw error;
  }
}

/** A restore goes back in the conversations, never in these. */
export function keepLocalSettings(present: Database, restored: Database): void {
  const parts = [...TRUST_TABLES.map((table) => [table, 'true']), ['settings', LOCAL_SETTINGS]];
  const isSamePair = (id: SqlValue) =>
    new Set([present, restored].map((each) => each.value('SELECT persona_key || user_id FROM pairs WHERE id = ?', id)))
      .size === 1;
  for (const [table = '', where] of parts) {
    restored.run(`DELETE FROM ${table} WHERE ${where}`);
    for (const row of present.all<Record<string, SqlValue>>(`SELECT * FROM ${table} WHERE ${where}`))
      if (row.pair_id === undefined || isSamePair(row.pair_id)) copyRow(restored, table, row);
  }
}
