export const crisisNotes = {
  version: 9,
  description: 'A crisis lasts the sitting, and a block outlives its message',
  sql: `
    CREATE TABLE earlier_care_notes AS SELECT * FROM care_notes;
    DROP TABLE care_notes;
    -- What the app itself showed or did at a user's message. Where it spoke, language is the one it spoke in.
    CREATE TABLE care_notes (
      message_seq INTEGER NOT NULL REFERENCES messages ON DELETE CASCADE,
      kind TEXT NOT NULL CHECK (kind IN ('help', 'danger', 'staying', 'mistake', 'followUp', 'notice')),
      pair_id INTEGER NOT NULL,
      language TEXT,
      PRIMARY KEY (message_seq, kind)
    ) STRICT;
    INSERT INTO care_notes SELECT message_seq, kind, pair_id, NULL FROM earlier_care_notes;
    DROP TABLE earlier_care_notes;
    CREATE INDEX care_notes_by_pair ON care_notes (pair_id, kind, message_seq);

    -- A block that was said in the chat no longer goes with its message.
    UPDATE consents SET message_seq = NULL
      WHERE allowed = 0 AND EXISTS (SELECT 1 FROM messages WHERE seq = message_seq AND on_path = 1);
  `,
};
