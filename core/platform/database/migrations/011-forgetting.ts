/** A backup in an earlier format is given this table too. */
export const FORGOTTEN_TABLE = `
  -- What was forgotten, so that no backup or file brings it back. It holds no word and no hash of one.
  CREATE TABLE IF NOT EXISTS forgotten (
    -- The last three have a message's id: one that was erased, one that is only kept from memory, and one whose tool
    -- calls held the words. A title has its conversation's.
    kind TEXT NOT NULL CHECK (kind IN ('fact', 'goal', 'title', 'message', 'hidden', 'tools')),
    id TEXT NOT NULL,
    -- These tell a message that comes back under another id, and a title from a later one.
    at INTEGER,
    role TEXT,
    length INTEGER,
    left_backups INTEGER NOT NULL DEFAULT 0,
    PRIMARY KEY (kind, id)
  ) STRICT;
`;

export const forgetting = {
  version: 11,
  description: 'What was forgotten or deleted stays so',
  sql: `
    ${FORGOTTEN_TABLE}
    INSERT OR IGNORE INTO forgotten SELECT iif(deleted, 'message', 'hidden'), id, at, role, length(text), 0
      FROM hidden_messages JOIN messages ON seq = message_seq WHERE reason = 'forgotten';

    -- What the user deleted. A restore deletes it again, unless they ask for it.
    CREATE TABLE deletions (table_name TEXT NOT NULL, id TEXT NOT NULL, PRIMARY KEY (table_name, id)) STRICT;
    INSERT INTO deletions SELECT 'messages', id FROM messages WHERE deleted = 1;
    CREATE TRIGGER messages_are_deleted AFTER UPDATE OF deleted ON messages WHEN new.deleted = 1 BEGIN
      INSERT OR IGNORE INTO deletions VALUES ('messages', new.id);
    END;
    CREATE TRIGGER conversations_are_deleted AFTER DELETE ON conversations BEGIN
      INSERT OR IGNORE INTO deletions VALUES ('conversations', old.id);
    END;
    CREATE TRIGGER personas_are_deleted AFTER DELETE ON personas BEGIN
      INSERT OR IGNORE INTO deletions VALUES ('personas', old.key);
    END;
    CREATE TRIGGER facts_are_deleted AFTER DELETE ON facts BEGIN
      INSERT OR IGNORE INTO deletions VALUES ('facts', old.id);
    END;
    CREATE TRIGGER goals_are_deleted AFTER DELETE ON goals WHEN old.title NOT NULL BEGIN
      INSERT OR IGNORE INTO deletions VALUES ('goals', old.id);
    END;
    CREATE TRIGGER users_are_deleted AFTER DELETE ON users BEGIN
      INSERT OR IGNORE INTO deletions VALUES ('users', old.id);
    END;
  `,
};
