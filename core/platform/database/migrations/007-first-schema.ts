export const firstSchema = {
  version: 7,
  description: 'The first format that was released',
  sql: `
    -- ==== Personas, users, the message tree, the ledger, traces and settings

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

    -- ==== Memory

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

    -- ==== Imports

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

    -- ==== Care, goals, consents and check-ins

    -- What the app itself showed beside a user's message.
    CREATE TABLE care_notes (
      message_seq INTEGER NOT NULL REFERENCES messages ON DELETE CASCADE,
      kind TEXT NOT NULL CHECK (kind IN ('help', 'notice')),
      pair_id INTEGER NOT NULL,
      PRIMARY KEY (message_seq, kind)
    ) STRICT;
    CREATE INDEX care_notes_by_pair ON care_notes (pair_id, kind, message_seq);

    -- A goal from a message keeps no words, only where they lie in it. One that the user typed in has a title.
    CREATE TABLE goals (
      id TEXT PRIMARY KEY,
      pair_id INTEGER NOT NULL REFERENCES pairs ON DELETE CASCADE,
      kind TEXT NOT NULL CHECK (kind IN ('aim', 'reminder', 'event', 'support')),
      message_seq INTEGER REFERENCES messages ON DELETE CASCADE,
      words_start INTEGER NOT NULL,
      words_end INTEGER NOT NULL,
      title TEXT,
      at INTEGER NOT NULL,
      zone TEXT NOT NULL,
      due_at INTEGER
    ) STRICT;
    CREATE INDEX goals_by_pair ON goals (pair_id);
    CREATE INDEX goals_by_message ON goals (message_seq);

    -- In these three, goal_id is no foreign key: the goals of threads and of curiosity are worked out, not stored.
    CREATE TABLE goal_choices (
      pair_id INTEGER NOT NULL REFERENCES pairs ON DELETE CASCADE,
      goal_id TEXT NOT NULL,
      status TEXT NOT NULL CHECK (status IN ('paused', 'done', 'dismissed')),
      PRIMARY KEY (pair_id, goal_id)
    ) STRICT;

    -- A mark counts while its message is on the selected branch. It outlives the message, so nothing is asked twice.
    CREATE TABLE goal_marks (
      id INTEGER PRIMARY KEY AUTOINCREMENT,
      pair_id INTEGER NOT NULL REFERENCES pairs ON DELETE CASCADE,
      goal_id TEXT NOT NULL,
      kind TEXT NOT NULL,
      message_seq INTEGER REFERENCES messages ON DELETE SET NULL,
      at INTEGER NOT NULL
    ) STRICT;
    CREATE INDEX goal_marks_by_goal ON goal_marks (pair_id, goal_id);
    CREATE INDEX goal_marks_by_message ON goal_marks (message_seq);

    -- The row outlives its message, so that deleting one does not lift the cap.
    CREATE TABLE check_ins (
      id INTEGER PRIMARY KEY AUTOINCREMENT,
      pair_id INTEGER NOT NULL REFERENCES pairs ON DELETE CASCADE,
      goal_id TEXT NOT NULL,
      message_seq INTEGER UNIQUE REFERENCES messages ON DELETE SET NULL,
      -- The user's message that it quotes.
      source_seq INTEGER REFERENCES messages ON DELETE SET NULL,
      at INTEGER NOT NULL,
      dismissed INTEGER NOT NULL DEFAULT 0
    ) STRICT;
    CREATE INDEX check_ins_by_source ON check_ins (source_seq);

    CREATE TABLE check_in_settings (
      user_id TEXT PRIMARY KEY REFERENCES users ON DELETE CASCADE,
      settings TEXT NOT NULL
    ) STRICT;

    -- The latest one that counts decides. One that was set on the Goals screen has no message.
    CREATE TABLE consents (
      id INTEGER PRIMARY KEY AUTOINCREMENT,
      pair_id INTEGER NOT NULL REFERENCES pairs ON DELETE CASCADE,
      subject TEXT NOT NULL CHECK (subject IN ('health', 'money', 'intimacy')),
      allowed INTEGER NOT NULL,
      message_seq INTEGER REFERENCES messages ON DELETE CASCADE,
      at INTEGER NOT NULL
    ) STRICT;
    CREATE INDEX consents_by_message ON consents (message_seq);

    -- A deleted message keeps its row, so no foreign key sees it go.
    CREATE TRIGGER agency_follows_deletion AFTER UPDATE OF deleted ON messages WHEN new.deleted = 1 BEGIN
      DELETE FROM care_notes WHERE message_seq = new.seq;
      DELETE FROM goals WHERE message_seq = new.seq;
      DELETE FROM consents WHERE message_seq = new.seq;
    END;

    -- A check-in is a late reply to its source, and leaves memory and prompts as the other replies do.
    CREATE TRIGGER check_ins_follow_forgetting AFTER INSERT ON hidden_messages WHEN new.reason = 'forgotten' BEGIN
      INSERT INTO hidden_messages
        SELECT message_seq, 'forgotten' FROM check_ins c WHERE source_seq = new.message_seq AND message_seq NOT NULL
          AND NOT EXISTS (SELECT 1 FROM hidden_messages h WHERE h.message_seq = c.message_seq);
    END;

    -- ==== Tool calls and state

    CREATE TABLE tool_calls (
      id TEXT PRIMARY KEY,
      pair_id INTEGER NOT NULL,
      -- The user's message that was being answered, and the reply once there is one.
      message_seq INTEGER NOT NULL REFERENCES messages ON DELETE CASCADE,
      reply_seq INTEGER REFERENCES messages ON DELETE CASCADE,
      call TEXT NOT NULL
    ) STRICT;
    CREATE INDEX tool_calls_by_pair ON tool_calls (pair_id);
    CREATE INDEX tool_calls_by_message ON tool_calls (message_seq);
    CREATE INDEX tool_calls_by_reply ON tool_calls (reply_seq);

    -- app: state has no pair, and user: state no conversation.
    CREATE TABLE state (
      id INTEGER PRIMARY KEY AUTOINCREMENT,
      pair_id INTEGER REFERENCES pairs ON DELETE CASCADE,
      conversation_id TEXT REFERENCES conversations ON DELETE CASCADE,
      key TEXT NOT NULL,
      value TEXT NOT NULL,
      -- The reply for which a tool saved it, or until there is one the user's message. It counts while that is selected.
      message_seq INTEGER REFERENCES messages ON DELETE CASCADE,
      at INTEGER NOT NULL
    ) STRICT;
    CREATE INDEX state_by_pair ON state (pair_id, key);
    CREATE INDEX state_by_conversation ON state (conversation_id);
    CREATE INDEX state_by_message ON state (message_seq);

    CREATE TRIGGER tools_follow_deletion AFTER UPDATE OF deleted ON messages WHEN new.deleted = 1 BEGIN
      DELETE FROM tool_calls WHERE message_seq = new.seq OR reply_seq = new.seq;
      DELETE FROM state WHERE message_seq = new.seq;
    END;

    -- ==== MCP servers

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

    -- ==== Other agents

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
