export const understanding = {
  version: 10,
  description: 'Reminders repeat, and recall reads every language',
  sql: `
    -- How a reminder repeats, as JSON. Its due_at is then the first time.
    ALTER TABLE goals ADD COLUMN repeats TEXT;
    ALTER TABLE check_ins ADD COLUMN due_at INTEGER;
    UPDATE goal_marks SET kind = 'cancelled' WHERE kind = 'replaced';

    -- Whether the model that wrote the summary took the story to be over.
    ALTER TABLE thread_digests ADD COLUMN is_over INTEGER NOT NULL DEFAULT 0;

    -- A message at which the model heard "stop checking in".
    CREATE TABLE check_in_stops (
      message_seq INTEGER PRIMARY KEY REFERENCES messages ON DELETE CASCADE
    ) STRICT;

    -- Korean words are cut differently, so the word index is made again, and a fact's terms are no longer stored.
    DELETE FROM message_words;
    DELETE FROM index_progress WHERE name = 'words';
    DROP VIEW current_facts;
    ALTER TABLE statements DROP COLUMN terms;
    CREATE VIEW current_facts AS
      SELECT f.id AS fact_id, pair_id, pinned, shared, s.id, version, held_from, ends, expires_at, category, text,
        embedder, vector
      FROM facts f CROSS JOIN statements s ON s.id = (
        SELECT id FROM live_statements WHERE fact_id = f.id
        ORDER BY held_from DESC, version DESC, length(text) DESC LIMIT 1);

    -- It was the only embedder, so nobody chose it.
    UPDATE settings SET value = json_remove(value, '$.embedder') WHERE key = 'smallModels';
  `,
};
