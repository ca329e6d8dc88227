import type { Migration } from './migration.ts';

export const mcp: Migration = {
  version: 6,
  description: 'MCP servers, the personas that do without them, and the tools that may run unasked',
  sql: `
    CREATE TABLE mcp_servers (
      id TEXT PRIMARY KEY,
      name TEXT NOT NULL UNIQUE,
      -- The command or the address, as JSON. Of variables and headers it holds only the names.
      launch TEXT NOT NULL,
      -- Random, and new whenever the launch or one of its secret values changes.
      revision TEXT NOT NULL,
      confirmed INTEGER NOT NULL,
      timeout_seconds INTEGER NOT NULL
    ) STRICT;

    CREATE TABLE mcp_disabled_personas (
      server_id TEXT NOT NULL REFERENCES mcp_servers ON DELETE CASCADE,
      persona_key TEXT NOT NULL REFERENCES personas ON DELETE CASCADE,
      PRIMARY KEY (server_id, persona_key)
    ) STRICT;

    CREATE TABLE mcp_allowed_tools (
      server_id TEXT NOT NULL REFERENCES mcp_servers ON DELETE CASCADE,
      user_id TEXT NOT NULL REFERENCES users ON DELETE CASCADE,
      tool TEXT NOT NULL,
      PRIMARY KEY (server_id, user_id, tool)
    ) STRICT;
  `,
};
