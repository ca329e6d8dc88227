import type { Migration } from './migration.ts';

export const tools: Migration = {
  version: 5,
  description: 'Tool calls and conversation state',
  sql: `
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
  `,
};
