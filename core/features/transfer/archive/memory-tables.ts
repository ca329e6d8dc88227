import { z } from 'zod';
import type { SqlValue } from '../../../platform/database/database.ts';
import { fieldsOf, numberIn } from '../reading/json.ts';
import type { Merging } from './format.ts';
import { type ArchivedTable, jsonIn, type RowRules } from './format.ts';

/** What has become here of a message that the archive names. */
function standingOf({ ids, tables }: Merging, archivedSeq: number): 'gone' | 'learned' | 'open' {
  const seq = ids.ours('messages', archivedSeq);
  if (seq === undefined) return 'gone';
  if (ids.isNew('messages', archivedSeq)) return 'open';
  const isForgotten = tables.find('hidden_messages', { message_seq: seq, reason: 'forgotten' });
  if (isForgotten || tables.find('messages', { seq, deleted: 1 })) return 'gone';
  return tables.find('extractions', { message_seq: seq, done: 1 }) ? 'learned' : 'open';
}

/** An older archive must not bring back what was forgotten, deleted or undone here since. */
async function statementRules(merge: Merging): Promise<RowRules> {
  const sources = new Map<unknown, number[]>();
  for await (const { value } of merge.linesOf('statement_sources')) {
    const { statement_id, message_seq } = fieldsOf(value);
    sources.set(statement_id, [...(sources.get(statement_id) ?? []), numberIn(message_seq)]);
  }
  const forgottenFacts = new Set<SqlValue>();
  return {
    adjust(row) {
      const { fact_id = null, held_from = null, version = null, text = null } = row;
      const standings = (sources.get(row.id) ?? []).map((seq) => standingOf(merge, seq));
      if (standings.includes('gone') && merge.ids.isNew('facts', fact_id)) forgottenFacts.add(fact_id);
      const isSettled =
        standings.length > 0 ? standings.includes('gone') || !standings.includes('open') : forgottenFacts.has(fact_id);
      if (isSettled && !merge.tables.find('statements', { fact_id, version, held_from, text })) return undefined;
      return row;
    },
    // Two messages can tell a fact in the same words, and those are two statements.
    find: ({ fact_id = null, version = null, held_from = null, text = null }) =>
      merge.ids.isNew('facts', fact_id)
        ? undefined
        : merge.tables.find('statements', { fact_id, version, held_from, text }),
  };
}

const whileOpen = (merge: Merging): RowRules => ({
  adjust: (row, { message_seq }) => (standingOf(merge, Number(message_seq)) === 'open' ? row : undefined),
});

export const MEMORY_TABLES: ArchivedTable[] = [
  { name: 'paused_pairs', about: 'pair_id' },
  { name: 'hidden_messages', about: 'message_seq' },
  { name: 'echoes', about: 'reply_seq' },
  { name: 'episodes', refers: { pair_id: 'pairs' }, rules: whileOpen },
  { name: 'facts', needs: ['statements', 'fact_id'] },
  { name: 'statements', numbered: true, omit: ['embedder', 'vector'], rules: statementRules },
  { name: 'statement_sources', about: 'statement_id' },
  {
    name: 'threads',
    needs: ['thread_events', 'thread_id'],
    rules: ({ ids }) => ({
      adjust: ({ chosen_after_seq: seq, ...row }) => ({
        ...row,
        chosen_after_seq: typeof seq === 'number' ? ids.loosely('messages', seq) : null,
      }),
    }),
  },
  { name: 'thread_events', refers: { pair_id: 'pairs' }, rules: whileOpen },
  {
    name: 'thread_digests',
    about: 'thread_id',
    json: { event_seqs: z.array(z.int()) },
    rules: ({ ids }) => ({
      adjust(row) {
        const seqs = jsonIn<number[]>(row, 'event_seqs');
        if (!seqs.every((seq) => ids.isNew('messages', seq))) return undefined;
        return { ...row, event_seqs: JSON.stringify(seqs.map((seq) => ids.ours('messages', seq))) };
      },
    }),
  },
  {
    name: 'summaries',
    numbered: true,
    about: 'conversation_id',
    refers: { last_seq: 'messages' },
    rules: () => ({ find: () => undefined }),
  },
  { name: 'summary_queue', about: 'conversation_id' },
  // Last, since it decides what `standingOf` says.
  {
    name: 'extractions',
    omit: ['import_id'],
    refers: { pair_id: 'pairs' },
    json: { error: z.object({}).nullable() },
    rules: (merge) => ({
      ...whileOpen(merge),
      onFound: ({ done }, found) => done === 1 && merge.patch('extractions', found, 'done', done),
    }),
  },
];
