import type { Migration } from './migration.ts';

export const companions: Migration = {
  version: 1,
  description: 'Personas, users, the message tree, the ledger, traces and settings',
  sql: `
    CREATE TABLE settings (key TEXT PRIMARY KEY, value TEXT NOT NULL) STRICT;

    CREATE TABLE personas (key TEXT PRIMARY KEY, created_at INTEGER NOT NULL) STRICT;

    CREATE TABLE persona_versions (
      persona_key TEXT NOT NULL REFERENCES personas ON DELETE CASCADE,
      version INTEGER NOT NULL,
      definition TEXT NOT NULL,
      created_at INTEGER NOT NULL,
      PRIMARY KEY (persona_key, version)
    ) STRICT;

    -- The id is the SHA-256 of the bytes.
    CREATE TABLE pictures (id TEXT PRIMARY KEY, media_type TEXT NOT NULL, bytes BLOB NOT NULL) STRICT;

    CREATE TABLE users (id TEXT PRIMARY KEY, name TEXT, created_at INTEGER NOT NULL) STRICT;

    -- One persona and one user: the key of everything that a companion knows.
    CREATE TABLE pairs (
      id INTEGER PRIMARY KEY AUTOINCREMENT,
      persona_key TEXT NOT NULL REFERENCES personas ON DELETE CASCADE,
      user_id TEXT NOT NULL REFERENCES users ON DELETE CASCADE,
      -- When the companion last looked for long patterns.
      reflected_at INTEGER,
      UNIQUE (persona_key, user_id)
    ) STRICT;

    CREATE TABLE conversations (
      id TEXT PRIMARY KEY,
      pair_id INTEGER NOT NULL REFERENCES pairs ON DELETE CASCADE,
      -- The name that a program gave it in place of an id.
      alias TEXT,
      -- Null until someone sets it. The first message then stands in, so no copy of that outlives its deletion.
      title TEXT,
      -- What has been typed and not yet sent.
      draft TEXT NOT NULL DEFAULT '',
      created_at INTEGER NOT NULL,
      updated_at INTEGER NOT NULL,
      -- Rises with each use. It orders a pair's conversations when the clock stands still or goes back.
      recency INTEGER NOT NULL,
      UNIQUE (pair_id, alias)
    ) STRICT;
    CREATE INDEX conversations_by_recency ON conversations (pair_id, recency, updated_at);

    -- A child's seq is always greater than its parent's, so seq orders any branch. Text never changes: an edit forks.
    CREATE TABLE messages (
      seq INTEGER PRIMARY KEY AUTOINCREMENT,
      id TEXT NOT NULL UNIQUE,
      conversation_id TEXT NOT NULL REFERENCES conversations ON DELETE CASCADE,
      pair_id INTEGER NOT NULL,
      -- 0 for a root. Not a foreign key: a cascade down a long branch would pass SQLite's recursion limit.
      parent_seq INTEGER NOT NULL,
      role TEXT NOT NULL CHECK (role IN ('user', 'companion')),
      text TEXT NOT NULL,
      thought TEXT NOT NULL DEFAULT '',
      -- The name in an imported chat.
      speaker TEXT,
      at INTEGER NOT NULL,
      zone TEXT NOT NULL,
      -- Chosen among its siblings; and chosen all the way from the root.
      selected INTEGER NOT NULL,
      on_path INTEGER NOT NULL,
      -- A deleted message keeps its place in the tree and none of its words.
      deleted INTEGER NOT NULL DEFAULT 0,
      system TEXT,
      -- Why a user's message has no reply, or why a reply is partial.
      error TEXT,
      rating INTEGER,
      -- On a reply: the seq at which its prompt's history began.
      window_start INTEGER
    ) STRICT;
    CREATE INDEX messages_on_path ON messages (conversation_id, on_path, deleted, seq);
    CREATE INDEX messages_by_parent ON messages (conversation_id, parent_seq);
    CREATE INDEX messages_by_pair ON messages (pair_id, deleted, seq);

    CREATE TABLE ledger (
      id INTEGER PRIMARY KEY AUTOINCREMENT,
      pair_id INTEGER NOT NULL REFERENCES pairs ON DELETE CASCADE,
      message_seq INTEGER UNIQUE REFERENCES messages ON DELETE SET NULL,
      kind TEXT NOT NULL,
      at INTEGER NOT NULL,
      -- 0 while its message is on an unselected branch.
      active INTEGER NOT NULL,
      entry TEXT NOT NULL
    ) STRICT;
    CREATE INDEX ledger_in_order ON ledger (pair_id, active, id);
    CREATE INDEX ledger_corrections ON ledger (pair_id, id) WHERE kind <> 'message';

    -- What each entry produced when it was last replayed. The plain columns serve charts.
    CREATE TABLE ledger_outcomes (
      entry_id INTEGER PRIMARY KEY REFERENCES ledger ON DELETE CASCADE,
      valence REAL NOT NULL,
      arousal REAL NOT NULL,
      intensity REAL NOT NULL,
      leading TEXT NOT NULL,
      trust REAL NOT NULL,
      affinity REAL NOT NULL,
      familiarity REAL NOT NULL,
      moments TEXT,
      state TEXT NOT NULL,
      effects TEXT
    ) STRICT;

    -- A change that the companion offered. Accepting it makes a ledger entry.
    CREATE TABLE proposals (
      id INTEGER PRIMARY KEY AUTOINCREMENT,
      pair_id INTEGER NOT NULL REFERENCES pairs ON DELETE CASCADE,
      -- The message that asked for it. Null when it came from reflection.
      message_seq INTEGER UNIQUE REFERENCES messages ON DELETE CASCADE,
      correction TEXT NOT NULL,
      reason TEXT NOT NULL,
      at INTEGER NOT NULL,
      is_open INTEGER NOT NULL DEFAULT 1
    ) STRICT;

    CREATE TABLE traces (
      reply_seq INTEGER PRIMARY KEY REFERENCES messages ON DELETE CASCADE,
      trace TEXT NOT NULL
    ) STRICT;

    -- The stable part of a prompt, kept once for all the traces that point at it.
    CREATE TABLE prompt_templates (
      pair_id INTEGER NOT NULL REFERENCES pairs ON DELETE CASCADE,
      hash TEXT NOT NULL,
      text TEXT NOT NULL,
      PRIMARY KEY (pair_id, hash)
    ) STRICT;
  `,
};
