import { affectOf } from '../../../models/small/affect.ts';
import type { Database } from '../../../platform/database/database.ts';
import type { Suggestion } from '../rules/adaptation.ts';
import type { LedgerEntry } from '../rules/entries.ts';
import type { Outcome } from '../rules/fold.ts';
import { moodAfter } from '../rules/mood.ts';
import type { MindState } from '../rules/state.ts';
import { LedgerHistoryStore } from './ledger-history.ts';

export interface Proposal extends Suggestion {
  id: number;
  at: number;
  /** The message that asked for it, or null when it came from reflection. */
  messageId: string | null;
}

export class ProposalStore {
  readonly #database: Database;

  constructor(database: Database) {
    this.#database = database;
  }

  /** The unanswered ones whose message still counts, newest first. */
  open(pairId: number): Proposal[] {
    return this.#database
      .all<Omit<Proposal, 'correction'> & { correction: string }>(
        `SELECT p.id, p.at, p.correction, p.reason, m.id AS messageId
         FROM proposals p LEFT JOIN messages m ON m.seq = p.message_seq
         WHERE p.pair_id = ? AND p.is_open = 1 AND (m.seq IS NULL OR (m.on_path = 1 AND m.deleted = 0))
         ORDER BY p.id DESC`,
        pairId,
      )
      .map((row) => ({ ...row, correction: JSON.parse(row.correction) }));
  }

  /** Replaces any open proposal of the same change. */
  insert(pairId: number, { correction, reason }: Suggestion, at: number, messageSeq: number | null): void {
    const row = { pairId, correction: JSON.stringify(correction), reason, at, messageSeq };
    this.#database.run('UPDATE proposals SET is_open = 0 WHERE pair_id = :pairId AND correction = :correction', row);
    this.#database.run(
      `INSERT INTO proposals (pair_id, message_seq, correction, reason, at)
       VALUES (:pairId, :messageSeq, :correction, :reason, :at)`,
      row,
    );
  }

  hasOneFor(messageSeq: number): boolean {
    return this.#database.get('SELECT 1 FROM proposals WHERE message_seq = ?', messageSeq) !== undefined;
  }

  close(id: number): void {
    this.#database.run('UPDATE proposals SET is_open = 0 WHERE id = ?', id);
  }

  reflectedAt(pairId: number): number | null {
    return this.#database.value<number | null>('SELECT reflected_at FROM pairs WHERE id = ?', pairId) ?? null;
  }

  markReflected(pairId: number, at: number): void {
    this.#database.run('UPDATE pairs SET reflected_at = ? WHERE id = ?', at, pairId);
  }
}

export interface StoredEntry {
  id: number;
  pairId: number;
  entry: LedgerEntry;
}

type EntryRow = Omit<StoredEntry, 'entry'> & { entry: string };

const SELECT = 'SELECT id, pair_id AS pairId, entry FROM ledger';
const fromRow = (row: EntryRow): StoredEntry => ({ ...row, entry: JSON.parse(row.entry) });
const lowest = (ids: number[]) => (ids.length === 0 ? undefined : ids.reduce((left, right) => Math.min(left, right)));

/** Entries and what they produced. The changing calls return the id from which a replay must start, if any. */
export class LedgerStore {
  readonly #database: Database;

  constructor(database: Database) {
    this.#database = database;
  }

  find(id: number): StoredEntry | undefined {
    const row = this.#database.get<EntryRow>(`${SELECT} WHERE id = ?`, id);
    return row && fromRow(row);
  }

  ofMessage(messageSeq: number): StoredEntry | undefined {
    const row = this.#database.get<EntryRow>(`${SELECT} WHERE message_seq = ?`, messageSeq);
    return row && fromRow(row);
  }

  /** The entries that count, from an id on. */
  activeFrom(pairId: number, id: number): StoredEntry[] {
    const sql = `${SELECT} WHERE pair_id = ? AND active = 1 AND id >= ? ORDER BY id`;
    return this.#database.all<EntryRow>(sql, pairId, id).map(fromRow);
  }

  /** The ids of the entries that follow a message on its conversation's selected branch. */
  idsAfter(conversationId: string, messageSeq: number): number[] {
    const sql = `SELECT l.id FROM messages m JOIN ledger l ON l.message_seq = m.seq
                 WHERE m.conversation_id = ? AND m.on_path = 1 AND m.deleted IN (0, 1) AND m.seq > ? ORDER BY l.id`;
    return this.#database.column<number>(sql, conversationId, messageSeq);
  }

  /** The state that the last counted entry before an id produced. */
  stateBefore(pairId: number, id = Number.MAX_SAFE_INTEGER): MindState | undefined {
    const state = this.#database.value<string>(
      `SELECT state FROM ledger JOIN ledger_outcomes ON entry_id = id
       WHERE pair_id = ? AND active = 1 AND id < ? ORDER BY id DESC LIMIT 1`,
      pairId,
      id,
    );
    return state === undefined ? undefined : JSON.parse(state);
  }

  outcomeOf(id: number): Outcome | undefined {
    const row = this.#database.get<{ state: string; effects: string | null; moments: string | null }>(
      'SELECT state, effects, moments FROM ledger_outcomes WHERE entry_id = ?',
      id,
    );
    if (!row) return undefined;
    return {
      state: JSON.parse(row.state),
      effects: JSON.parse(row.effects ?? 'null'),
      moments: JSON.parse(row.moments ?? '[]'),
    };
  }

  append(pairId: number, entry: LedgerEntry, messageSeq: number | null): number {
    return this.#database.run(
      `INSERT INTO ledger (pair_id, message_seq, kind, at, active, entry)
       VALUES (:pairId, :messageSeq, :kind, :at, coalesce((SELECT on_path FROM messages WHERE seq = :messageSeq), 1), :entry)`,
      { pairId, messageSeq, kind: entry.kind, at: entry.at, entry: JSON.stringify(entry) },
    ).rowId;
  }

  rewrite(id: number, entry: LedgerEntry): void {
    this.#database.run('UPDATE ledger SET entry = ? WHERE id = ?', JSON.stringify(entry), id);
  }

  remove(id: number): void {
    this.#database.run('DELETE FROM ledger WHERE id = ?', id);
  }

  removeOfMessages(messageSeqs: number[]): number | undefined {
    const sql = 'DELETE FROM ledger WHERE message_seq IN (SELECT value FROM json_each(?)) RETURNING id';
    return lowest(this.#database.column<number>(sql, JSON.stringify(messageSeqs)));
  }

  /** Entries on unselected branches can never count again once their conversation is gone. */
  removeInactiveIn(conversationId: string): void {
    this.#database.run(
      'DELETE FROM ledger WHERE active = 0 AND message_seq IN (SELECT seq FROM messages WHERE conversation_id = ?)',
      conversationId,
    );
  }

  /** Makes a conversation's entries count exactly when their messages are on its selected branch. */
  followSelection(conversationId: string): number | undefined {
    const sql = `
      UPDATE ledger SET active = 1 - active WHERE id IN (
        SELECT l.id FROM messages m JOIN ledger l ON l.message_seq = m.seq
        WHERE m.conversation_id = ? AND l.active <> m.on_path)
      RETURNING id`;
    return lowest(this.#database.column<number>(sql, conversationId));
  }

  /** An outcome that is the same as before is not written, which spares the disk on a switch back to a long branch. */
  saveOutcome(id: number, { state, effects, moments }: Outcome): void {
    const { valence, arousal, intensity, leading } = affectOf(effects ? moodAfter(effects.mood) : state.mood);
    const { trust, affinity, familiarity } = state.relationship;
    this.#database.run(
      `INSERT INTO ledger_outcomes VALUES (?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?)
       ON CONFLICT DO UPDATE SET valence = excluded.valence, arousal = excluded.arousal, intensity = excluded.intensity,
         leading = excluded.leading, trust = excluded.trust, affinity = excluded.affinity,
         familiarity = excluded.familiarity, moments = excluded.moments, state = excluded.state, effects = excluded.effects
       WHERE (state, effects, moments) IS NOT (excluded.state, excluded.effects, excluded.moments)`,
      ...[id, valence, arousal, intensity, leading, trust, affinity, familiarity],
      moments.length === 0 ? null : JSON.stringify(moments),
      JSON.stringify(state),
      effects && JSON.stringify(effects),
    );
  }
}

export type LedgerTables = ReturnType<typeof ledgerTables>;

export function ledgerTables(database: Database) {
  return {
    ledger: new LedgerStore(database),
    history: new LedgerHistoryStore(database),
    proposals: new ProposalStore(database),
  };
}
