import { z } from 'zod';
import type { Database } from '../../../platform/database/database.ts';

/** How a server is reached. The values of its variables and headers are kept with the secrets. */
export const launchSchema = z.discriminatedUnion('type', [
  z.object({
    type: z.literal('stdio'),
    command: z.string(),
    args: z.array(z.string()),
    cwd: z.string(),
    envNames: z.array(z.string()),
  }),
  z.object({ type: z.literal('http'), url: z.string(), headerNames: z.array(z.string()) }),
]);
export type Launch = z.infer<typeof launchSchema>;
export type CommandLaunch = Extract<Launch, { type: 'stdio' }>;

export interface StoredServer {
  id: string;
  name: string;
  launch: Launch;
  revision: string;
  isConfirmed: boolean;
  timeoutSeconds: number;
}

type Row = Omit<StoredServer, 'launch' | 'isConfirmed'> & { launch: string; confirmed: number };

export class McpServerStore {
  readonly #database: Database;

  constructor(database: Database) {
    this.#database = database;
  }

  list(): StoredServer[] {
    const sql = `SELECT id, name, launch, revision, confirmed, timeout_seconds AS timeoutSeconds
      FROM mcp_servers ORDER BY rowid`;
    return this.#database
      .all<Row>(sql)
      .map(({ launch, confirmed, ...row }) => ({ ...row, launch: JSON.parse(launch), isConfirmed: confirmed === 1 }));
  }

  save({ launch, isConfirmed, ...server }: StoredServer): void {
    this.#database.run(
      `INSERT INTO mcp_servers (id, name, launch, revision, confirmed, timeout_seconds)
       VALUES (:id, :name, :launch, :revision, :confirmed, :timeoutSeconds)
       ON CONFLICT (id) DO UPDATE SET name = :name, launch = :launch, revision = :revision, confirmed = :confirmed,
         timeout_seconds = :timeoutSeconds`,
      { ...server, launch: JSON.stringify(launch), confirmed: Number(isConfirmed) },
    );
  }

  delete(id: string): void {
    this.#database.run('DELETE FROM mcp_servers WHERE id = ?', id);
  }

  /** The personas that may use a server. */
  personaKeys(id: string): string[] {
    const disabled = 'SELECT persona_key FROM mcp_disabled_personas WHERE server_id = ?';
    return this.#database.column<string>(`SELECT key FROM personas WHERE key NOT IN (${disabled}) ORDER BY rowid`, id);
  }

  setEnabled(id: string, personaKey: string, isEnabled: boolean): void {
    const sql = isEnabled
      ? 'DELETE FROM mcp_disabled_personas WHERE server_id = ? AND persona_key = ?'
      : 'INSERT OR IGNORE INTO mcp_disabled_personas (server_id, persona_key) VALUES (?, ?)';
    this.#database.run(sql, id, personaKey);
  }

  allowedTools(id: string, userId: string): string[] {
    const sql = 'SELECT tool FROM mcp_allowed_tools WHERE server_id = ? AND user_id = ? ORDER BY tool';
    return this.#database.column<string>(sql, id, userId);
  }

  setAllowed(id: string, userId: string, tool: string, isAllowed: boolean): void {
    const sql = isAllowed
      ? 'INSERT OR IGNORE INTO mcp_allowed_tools (server_id, user_id, tool) VALUES (?, ?, ?)'
      : 'DELETE FROM mcp_allowed_tools WHERE server_id = ? AND user_id = ? AND tool = ?';
    this.#database.run(sql, id, userId, tool);
  }

  withdrawAllowances(id: string): void {
    this.#database.run('DELETE FROM mcp_allowed_tools WHERE server_id = ?', id);
  }
}
