import type { Migration } from './migration.ts';

export const memory: Migration = {
  version: 2,
  description: 'The search indexes, facts, episodes, threads, summaries and the queues that fill them',
  sql: `
    -- The rowid is a message's seq. The words are hashed with their pair and marked with their role: see WordIndex.
    CREATE VIRTUAL TABLE message_words USING fts5 (words, tokenize = 'ascii', detail = none, columnsize = 0);
    INSERT INTO message_words (message_words, rank) VALUES ('secure-delete', 1);

    CREATE TABLE message_vectors (
      message_seq INTEGER PRIMARY KEY REFERENCES messages ON DELETE CASCADE,
      pair_id INTEGER NOT NULL,
      embedder TEXT NOT NULL,
      -- The sign of each dimension. A search scans these and rescores the nearest from the floats.
      bits BLOB NOT NULL,
      vector BLOB NOT NULL
    ) STRICT;
    CREATE INDEX message_bits ON message_vectors (pair_id, embedder, message_seq, bits);

    CREATE INDEX messages_by_time ON messages (pair_id, at);
    CREATE INDEX messages_by_speaker ON messages (pair_id, speaker, role) WHERE speaker NOT NULL;

    -- Every message of the pair up to seq is in the index. The name is 'words' or an embedder's id.
    CREATE TABLE index_progress (
      pair_id INTEGER NOT NULL REFERENCES pairs ON DELETE CASCADE,
      name TEXT NOT NULL,
      seq INTEGER NOT NULL,
      PRIMARY KEY (pair_id, name)
    ) STRICT;

    -- The hash is of the text, so the versions of a persona share their vectors.
    CREATE TABLE backstory_vectors (
      hash TEXT NOT NULL,
      embedder TEXT NOT NULL,
      vector BLOB NOT NULL,
      PRIMARY KEY (hash, embedder)
    ) STRICT;

    CREATE TABLE paused_pairs (pair_id INTEGER PRIMARY KEY REFERENCES pairs ON DELETE CASCADE) STRICT;

    -- A message, with its replies, that is not recalled. Those of a forgotten fact stay out of prompts too.
    -- An echo is a reply that repeats a deleted message.
    CREATE TABLE hidden_messages (
      message_seq INTEGER PRIMARY KEY REFERENCES messages ON DELETE CASCADE,
      reason TEXT NOT NULL CHECK (reason IN ('paused', 'echo', 'forgotten'))
    ) STRICT;

    -- A reply that repeats the words of a message is recalled only while that message is on the path.
    CREATE TABLE echoes (
      reply_seq INTEGER NOT NULL REFERENCES messages ON DELETE CASCADE,
      source_seq INTEGER NOT NULL REFERENCES messages ON DELETE CASCADE,
      PRIMARY KEY (reply_seq, source_seq)
    ) STRICT, WITHOUT ROWID;
    CREATE INDEX echoes_by_source ON echoes (source_seq);

    CREATE VIEW recallable_messages AS
      SELECT * FROM messages m WHERE on_path = 1 AND deleted = 0 AND NOT EXISTS (
        SELECT 1 FROM hidden_messages WHERE message_seq IN (m.seq, iif(m.role = 'companion', m.parent_seq, m.seq)))
      AND NOT EXISTS (
        SELECT 1 FROM echoes CROSS JOIN messages s ON s.seq = source_seq WHERE reply_seq = m.seq AND s.on_path = 0);

    -- A user's message on its way to becoming facts. It is marked done in the transaction that stores them.
    CREATE TABLE extractions (
      message_seq INTEGER PRIMARY KEY REFERENCES messages ON DELETE CASCADE,
      pair_id INTEGER NOT NULL,
      done INTEGER NOT NULL DEFAULT 0,
      -- How many answers of the model could not be used.
      attempts INTEGER NOT NULL DEFAULT 0,
      error TEXT,
      gives_name INTEGER NOT NULL DEFAULT 0,
      emotion TEXT NOT NULL DEFAULT 'neutral',
      intensity REAL NOT NULL DEFAULT 0,
      -- The import that queued it. It waits while that is unfinished.
      import_id INTEGER NOT NULL DEFAULT 0
    ) STRICT;
    CREATE INDEX extractions_waiting ON extractions (pair_id, message_seq) WHERE done = 0;
    CREATE INDEX extractions_with_names ON extractions (pair_id, message_seq) WHERE done = 0 AND gives_name = 1;

    CREATE TABLE facts (
      id TEXT PRIMARY KEY,
      pair_id INTEGER NOT NULL REFERENCES pairs ON DELETE CASCADE,
      pinned INTEGER NOT NULL DEFAULT 0,
      shared INTEGER NOT NULL DEFAULT 0
    ) STRICT;
    CREATE INDEX facts_by_pair ON facts (pair_id, shared);
    CREATE INDEX facts_pinned ON facts (pair_id) WHERE pinned = 1;

    -- One telling of a fact. A repeat joins a version with words of its own, so deleting a message takes just its words.
    CREATE TABLE statements (
      id INTEGER PRIMARY KEY AUTOINCREMENT,
      fact_id TEXT NOT NULL REFERENCES facts ON DELETE CASCADE,
      version INTEGER NOT NULL,
      held_from INTEGER NOT NULL,
      -- 1 if it says that the fact stopped being true.
      ends INTEGER NOT NULL,
      expires_at INTEGER,
      category TEXT NOT NULL,
      text TEXT NOT NULL,
      terms TEXT NOT NULL,
      embedder TEXT,
      vector BLOB
    ) STRICT;
    CREATE INDEX statements_in_order ON statements (fact_id, held_from DESC, version DESC, length(text) DESC);
    CREATE INDEX statements_by_embedder ON statements (embedder);
    CREATE INDEX statements_by_category ON statements (category);

    -- A statement needs all of its sources. One that the user typed in has none.
    CREATE TABLE statement_sources (
      statement_id INTEGER NOT NULL REFERENCES statements ON DELETE CASCADE,
      message_seq INTEGER NOT NULL REFERENCES messages ON DELETE CASCADE,
      PRIMARY KEY (statement_id, message_seq)
    ) STRICT, WITHOUT ROWID;
    CREATE INDEX statement_sources_by_message ON statement_sources (message_seq);

    CREATE VIEW live_statements AS
      SELECT * FROM statements s WHERE NOT EXISTS (
        SELECT 1 FROM statement_sources JOIN messages ON seq = message_seq WHERE statement_id = s.id AND on_path = 0);

    -- Each fact with the fullest telling of its newest version.
    CREATE VIEW current_facts AS
      SELECT f.id AS fact_id, pair_id, pinned, shared, s.id, version, held_from, ends, expires_at, category, text, terms,
        embedder, vector
      FROM facts f CROSS JOIN statements s ON s.id = (
        SELECT id FROM live_statements WHERE fact_id = f.id
        ORDER BY held_from DESC, version DESC, length(text) DESC LIMIT 1);

    -- Episodes and thread events keep no words: those are the message's.
    CREATE TABLE episodes (
      message_seq INTEGER PRIMARY KEY REFERENCES messages ON DELETE CASCADE,
      pair_id INTEGER NOT NULL,
      type TEXT NOT NULL,
      emotion TEXT NOT NULL,
      importance REAL NOT NULL
    ) STRICT;
    CREATE INDEX episodes_by_pair ON episodes (pair_id, type);

    CREATE TABLE threads (
      id TEXT PRIMARY KEY,
      pair_id INTEGER NOT NULL REFERENCES pairs ON DELETE CASCADE,
      theme TEXT NOT NULL,
      -- The user's choice, which holds until an event later than chosen_after_seq.
      chosen_status TEXT,
      chosen_after_seq INTEGER
    ) STRICT;
    CREATE INDEX threads_by_pair ON threads (pair_id);

    CREATE TABLE thread_events (
      message_seq INTEGER PRIMARY KEY REFERENCES messages ON DELETE CASCADE,
      thread_id TEXT NOT NULL REFERENCES threads ON DELETE CASCADE,
      pair_id INTEGER NOT NULL,
      -- The message's time.
      at INTEGER NOT NULL,
      emotion TEXT NOT NULL,
      impact REAL NOT NULL,
      resolves INTEGER NOT NULL
    ) STRICT;
    CREATE INDEX thread_events_by_thread ON thread_events (thread_id, at);
    CREATE INDEX thread_events_by_time ON thread_events (pair_id, at);

    -- What a model wrote about a thread. It counts only while the thread's events are the ones listed.
    CREATE TABLE thread_digests (
      thread_id TEXT PRIMARY KEY REFERENCES threads ON DELETE CASCADE,
      event_seqs TEXT NOT NULL,
      title TEXT NOT NULL,
      summary TEXT NOT NULL
    ) STRICT;

    -- Each covers its branch from the root to last_seq, so it counts while that message is on the path.
    CREATE TABLE summaries (
      id INTEGER PRIMARY KEY AUTOINCREMENT,
      conversation_id TEXT NOT NULL REFERENCES conversations ON DELETE CASCADE,
      last_seq INTEGER NOT NULL,
      text TEXT NOT NULL
    ) STRICT;
    CREATE INDEX summaries_in_order ON summaries (conversation_id, last_seq);

    CREATE TABLE summary_queue (conversation_id TEXT PRIMARY KEY REFERENCES conversations ON DELETE CASCADE) STRICT;
  `,
};
