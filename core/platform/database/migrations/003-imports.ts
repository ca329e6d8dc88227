import type { Migration } from './migration.ts';

export const imports: Migration = {
  version: 3,
  description: 'The undo log of unfinished imports, and the imported messages that have yet to count',
  sql: `
    -- An import that has begun and not committed. Deleting its row commits it.
    CREATE TABLE unfinished_imports (
      id INTEGER PRIMARY KEY AUTOINCREMENT,
      -- Tells a running import from one whose process died.
      process TEXT NOT NULL,
      -- The ledger's last id when it began. Later entries may have been folded over the import's own.
      last_entry_id INTEGER NOT NULL
    ) STRICT;

    -- The rows that one batch added to one table, as a JSON list of their keys.
    CREATE TABLE staged_rows (
      id INTEGER PRIMARY KEY,
      import_id INTEGER NOT NULL REFERENCES unfinished_imports ON DELETE CASCADE,
      table_name TEXT NOT NULL,
      keys TEXT NOT NULL
    ) STRICT;

    CREATE TABLE uncounted_messages (
      message_seq INTEGER PRIMARY KEY REFERENCES messages ON DELETE CASCADE,
      pair_id INTEGER NOT NULL,
      at INTEGER NOT NULL,
      -- The import that queued it. It waits while that is unfinished.
      import_id INTEGER NOT NULL DEFAULT 0
    ) STRICT;
    CREATE INDEX uncounted_in_order ON uncounted_messages (pair_id, at);
  `,
};
