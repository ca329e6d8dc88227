export const replySettings = {
  version: 8,
  description: 'How each companion replies to each user',
  sql: `
    -- The later of two changes wins. One that was asked for in the chat counts while its message is selected.
    CREATE TABLE reply_settings (
      id INTEGER PRIMARY KEY AUTOINCREMENT,
      pair_id INTEGER NOT NULL REFERENCES pairs ON DELETE CASCADE,
      message_seq INTEGER UNIQUE REFERENCES messages ON DELETE SET NULL,
      at INTEGER NOT NULL,
      changes TEXT NOT NULL
    ) STRICT;
    CREATE INDEX reply_settings_by_pair ON reply_settings (pair_id, at);
  `,
};
