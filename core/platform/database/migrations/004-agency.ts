import type { Migration } from './migration.ts';

export const agency: Migration = {
  version: 4,
  description: 'Care notes, goals, consents and check-ins',
  sql: `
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
  `,
};
