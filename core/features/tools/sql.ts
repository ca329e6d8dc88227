import type { Database } from '../../platform/database/database.ts';
import type { Message } from '../conversations/index.ts';
import type { ToolCall } from './rules/tool-call.ts';
import { StateStore } from './state/sql.ts';

const WITHOUT_WORDS = `json_set(call, '$.input', NULL, '$.result', NULL)`;

/** The record of what tools did. A call is stored as it ends, since what it did stands even if the reply then fails. */
export class ToolCallStore {
  readonly #database: Database;

  constructor(database: Database) {
    this.#database = database;
  }

  /** A reply's calls, or those made for a user's message that led to no reply. In order. */
  of({ seq, role }: Pick<Message, 'seq' | 'role'>): ToolCall[] {
    const where = role === 'user' ? 'message_seq = ? AND reply_seq IS NULL' : 'reply_seq = ?';
    const calls = this.#database.column<string>(`SELECT call FROM tool_calls WHERE ${where} ORDER BY rowid`, seq);
    return calls.map((call) => JSON.parse(call));
  }

  insert({ pairId, seq }: Message, call: ToolCall): void {
    const sql = 'INSERT INTO tool_calls (id, pair_id, message_seq, call) VALUES (?, ?, ?, ?)';
    this.#database.run(sql, call.id, pairId, seq, JSON.stringify(call));
    this.#database.run(
      `UPDATE tool_calls SET call = ${WITHOUT_WORDS} WHERE id = ?
       AND message_seq IN (SELECT message_seq FROM hidden_messages WHERE reason = 'forgotten')`,
      call.id,
    );
  }

  attach(ids: string[], replySeq: number): void {
    for (const id of ids) this.#database.run('UPDATE tool_calls SET reply_seq = ? WHERE id = ?', replySeq, id);
  }

  /** Erases the input and result of a pair's calls, where their words pass the test. That they ran stays on record. */
  erase(pairId: number, isMatch: (words: string) => boolean): number[] {
    const calls = this.#database.all<{ id: string; seq: number; words: string }>(
      `SELECT id, message_seq AS seq, concat_ws(' ', call ->> 'input', call ->> 'result') AS words FROM tool_calls WHERE pair_id = ?`,
      pairId,
    );
    const erased = calls.filter(({ words }) => isMatch(words));
    for (const { id } of erased) this.#database.run(`UPDATE tool_calls SET call = ${WITHOUT_WORDS} WHERE id = ?`, id);
    return erased.map(({ seq }) => seq);
  }
}

export type ToolTables = ReturnType<typeof toolTables>;

export function toolTables(database: Database) {
  return { toolCalls: new ToolCallStore(database), state: new StateStore(database) };
}
