import type { Database } from '../../../platform/database/database.ts';
import type { CorrectionEntry, MessageEntry } from '../rules/entries.ts';
import type { Moment } from '../rules/fold.ts';
import type { HistoryPoint } from '../rules/history.ts';

/** Where an entry came from. All null for a correction, or once the message is deleted. */
export interface EntrySource {
  messageId: string | null;
  sessionId: string | null;
  text: string | null;
}

const COUNTED = 'FROM ledger l JOIN ledger_outcomes o ON o.entry_id = l.id';
/** Words written in a crisis, or that tell a forgotten fact, are not put on display beside the chat. */
const SOURCE = `m.id AS messageId, m.conversation_id AS sessionId,
  iif(EXISTS (SELECT 1 FROM care_notes WHERE message_seq = m.seq AND kind IN ('help', 'danger', 'staying'))
    OR EXISTS (SELECT 1 FROM hidden_messages WHERE message_seq = m.seq AND reason = 'forgotten'), '', substr(m.text, 1, 400)) AS text`;
const WITH_SOURCE = 'LEFT JOIN messages m ON m.seq = l.message_seq AND m.deleted = 0';
const POINT = 'l.id AS entryId, l.at, valence, arousal, intensity, leading, trust, affinity, familiarity';

/** Reads a ledger for people: moments, charts and corrections. Each call covers the entries from `sinceId` on. */
export class LedgerHistoryStore {
  readonly #database: Database;

  constructor(database: Database) {
    this.#database = database;
  }

  /** The id of the first entry after the user last started over. */
  freshStartId(pairId: number): number {
    const sql = "SELECT max(id) + 1 FROM ledger WHERE pair_id = ? AND kind <> 'message' AND kind = 'startOver'";
    return this.#database.value<number | null>(sql, pairId) ?? 0;
  }

  /** Newest first. */
  moments(pairId: number, sinceId: number, limit: number, beforeId = Number.MAX_SAFE_INTEGER) {
    return this.#database
      .all<EntrySource & { entryId: number; at: number; kind: string; moments: string }>(
        `SELECT l.id AS entryId, l.at, l.kind, o.moments, ${SOURCE} ${COUNTED} ${WITH_SOURCE}
         WHERE l.pair_id = ? AND l.active = 1 AND l.id >= ? AND l.id < ? AND o.moments IS NOT NULL
         ORDER BY l.id DESC LIMIT ?`,
        ...[pairId, sinceId, beforeId, limit],
      )
      .map((row) => ({ ...row, moments: JSON.parse(row.moments) as Moment[] }));
  }

  /** The last messages' outcomes with the rating of each selected reply, oldest first. */
  recentPoints(pairId: number, sinceId: number, limit: number): HistoryPoint[] {
    return this.#database
      .all<HistoryPoint>(
        `SELECT ${POINT}, l.entry ->> 'day' AS day,
           (SELECT r.rating FROM messages m JOIN messages r INDEXED BY messages_by_parent
              ON r.conversation_id = m.conversation_id AND r.parent_seq = m.seq
            WHERE m.seq = l.message_seq AND r.selected = 1) AS rating
         ${COUNTED} WHERE l.pair_id = ? AND l.active = 1 AND l.id >= ? AND l.kind = 'message'
         ORDER BY l.id DESC LIMIT ?`,
        ...[pairId, sinceId, limit],
      )
      .reverse();
  }

  /** About `count` outcomes spread evenly over the whole history, ending with the last. */
  sampledPoints(pairId: number, sinceId: number, count: number): Omit<HistoryPoint, 'day' | 'rating'>[] {
    const where = 'WHERE pair_id = ? AND active = 1 AND id >= ?';
    const all = this.#database.value<string>(`SELECT json_group_array(id) FROM ledger ${where}`, pairId, sinceId);
    const ids: number[] = JSON.parse(all ?? '[]');
    const step = Math.ceil(ids.length / count);
    const sampled = ids.filter((_, index) => (ids.length - 1 - index) % step === 0);
    const sql = `SELECT ${POINT} ${COUNTED} WHERE l.id IN (SELECT value FROM json_each(?)) ORDER BY l.id`;
    return this.#database.all(sql, JSON.stringify(sampled));
  }

  sourceOf(entryId: number): EntrySource {
    const source = this.#database.get<EntrySource>(
      `SELECT ${SOURCE} FROM ledger l ${WITH_SOURCE} WHERE l.id = ?`,
      entryId,
    );
    return source ?? { messageId: null, sessionId: null, text: null };
  }

  /** The last message entries, newest first. */
  recentMessages(pairId: number, sinceId: number, limit: number): { id: number; entry: MessageEntry }[] {
    const sql = `SELECT id, entry FROM ledger WHERE pair_id = ? AND active = 1 AND id >= ? AND kind = 'message'
                 ORDER BY id DESC LIMIT ?`;
    return this.#entries(sql, pairId, sinceId, limit);
  }

  /** What the user has set, newest first. */
  corrections(pairId: number, limit: number): { id: number; entry: CorrectionEntry }[] {
    const sql = `SELECT id, entry FROM ledger INDEXED BY ledger_corrections
                 WHERE pair_id = ? AND kind <> 'message' AND kind NOT IN ('persona', 'commitment')
                 ORDER BY id DESC LIMIT ?`;
    return this.#entries(sql, pairId, limit);
  }

  #entries<Entry>(sql: string, ...values: number[]): { id: number; entry: Entry }[] {
    const rows = this.#database.all<{ id: number; entry: string }>(sql, ...values);
    return rows.map(({ id, entry }) => ({ id, entry: JSON.parse(entry) }));
  }
}
