import { z } from 'zod';
import type { SqlValue } from '../../../platform/database/database.ts';
import { errorSchema } from '../../../platform/errors.ts';
import { invalidFile } from '../limits.ts';
import { ON_ANOTHER_BRANCH } from '../report.ts';
import type { ArchivedTable, Merging, RowRules } from './format.ts';

/** In a pair that has conversations of its own, those from the archive go below them, by date. */
function conversationRules(merge: Merging): RowRules {
  const { tables } = merge;
  const wasInUse = new Map<SqlValue, boolean>();
  return {
    adjust(row) {
      const { pair_id = null, alias = null, recency = 0 } = row;
      if (!wasInUse.has(pair_id)) wasInUse.set(pair_id, tables.find('conversations', { pair_id }) !== undefined);
      const isTaken = alias !== null && tables.find('conversations', { pair_id, alias }) !== undefined;
      return { ...row, alias: isTaken ? null : alias, recency: wasInUse.get(pair_id) ? 0 : recency };
    },
    onFound({ updated_at }, found) {
      if (Number(updated_at) > Number(found.updated_at)) merge.patch('conversations', found, 'updated_at', updated_at);
    },
  };
}

export function isZone(zone: unknown): boolean {
  try {
    return Boolean(new Intl.DateTimeFormat('en', { timeZone: String(zone) }));
  } catch {
    return false;
  }
}

function messageRules(merge: Merging): RowRules {
  const { ids, known, warnings } = merge;
  const zones = new Set<unknown>();
  return {
    adjust(row) {
      const parentSeq = row.parent_seq === 0 ? 0 : ids.ours('messages', row.parent_seq ?? null);
      if (parentSeq === undefined) throw invalidFile('The message follows one that is missing.');
      if (!zones.has(row.zone) && !isZone(row.zone)) throw invalidFile('zone is no time zone.');
      zones.add(row.zone);
      if (known.seqOf(String(row.id)) !== undefined) return row;
      const place = known.place(String(row.conversation_id), Number(parentSeq), row.selected === 1);
      if (row.on_path === 1 && !place.on_path) warnings.add(ON_ANOTHER_BRANCH);
      const windowStart = typeof row.window_start === 'number' ? ids.loosely('messages', row.window_start) : null;
      return { ...row, ...place, parent_seq: parentSeq, window_start: windowStart };
    },
    onAdded({ on_path, deleted }) {
      if (on_path && !deleted) merge.newMessages++;
    },
  };
}

export const CONVERSATION_TABLES: ArchivedTable[] = [
  { name: 'conversations', rules: conversationRules },
  {
    name: 'messages',
    numbered: true,
    sameBy: ['id'],
    refers: { pair_id: 'pairs' },
    json: { error: errorSchema.extend({ code: z.string() }).nullable() },
    rules: messageRules,
  },
  { name: 'uncounted_messages', omit: ['import_id'], about: 'message_seq', refers: { pair_id: 'pairs' } },
];
