import type { Migration } from './migration.ts';

export const peers: Migration = {
  version: 7,
  description: 'Published personas, invitations, and the agents that companions may consult',
  sql: `
    -- Not among the settings, which travel in archives: importing one must not open a port.
    CREATE TABLE publishing (
      id INTEGER PRIMARY KEY CHECK (id = 1),
      enabled INTEGER NOT NULL,
      port INTEGER NOT NULL
    ) STRICT;

    CREATE TABLE published_personas (persona_key TEXT PRIMARY KEY REFERENCES personas ON DELETE CASCADE) STRICT;

    -- A visitor is a user. Without a row here, its invitation is revoked.
    CREATE TABLE invitations (
      user_id TEXT PRIMARY KEY REFERENCES users ON DELETE CASCADE,
      token_hash TEXT NOT NULL UNIQUE
    ) STRICT;

    CREATE TABLE peers (
      id TEXT PRIMARY KEY,
      url TEXT NOT NULL UNIQUE,
      -- The parts of its agent card that are used, as JSON.
      card TEXT NOT NULL,
      -- What went wrong at the last contact, if anything did.
      problem TEXT,
      contacted_at INTEGER NOT NULL
    ) STRICT;

    CREATE TABLE peer_personas (
      peer_id TEXT NOT NULL REFERENCES peers ON DELETE CASCADE,
      persona_key TEXT NOT NULL REFERENCES personas ON DELETE CASCADE,
      PRIMARY KEY (peer_id, persona_key)
    ) STRICT;

    -- The pairs in which a peer is consulted without asking.
    CREATE TABLE peer_consents (
      peer_id TEXT NOT NULL REFERENCES peers ON DELETE CASCADE,
      pair_id INTEGER NOT NULL REFERENCES pairs ON DELETE CASCADE,
      PRIMARY KEY (peer_id, pair_id)
    ) STRICT;

    -- Where a conversation of ours stands at a peer. No two share a context, even if the peer offers them the same.
    CREATE TABLE peer_contexts (
      conversation_id TEXT NOT NULL REFERENCES conversations ON DELETE CASCADE,
      peer_id TEXT NOT NULL REFERENCES peers ON DELETE CASCADE,
      context_id TEXT NOT NULL,
      -- A task that waits for more input.
      task_id TEXT,
      PRIMARY KEY (conversation_id, peer_id),
      UNIQUE (peer_id, context_id)
    ) STRICT;
  `,
};
