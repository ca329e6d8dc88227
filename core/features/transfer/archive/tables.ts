import { z } from 'zod';
import { recurrenceSchema } from '../../../language/repeating.ts';
import { replySettingsSchema } from '../../conversations/index.ts';
import { toolCallSchema } from '../../tools/index.ts';
import { invalidFile } from '../limits.ts';
import { TRUST_TABLES } from '../sql/local-settings.ts';
import type { Row } from '../sql/staging.ts';
import { CONVERSATION_TABLES, isZone } from './conversation-tables.ts';
import type { ArchivedTable } from './format.ts';
import { LEDGER_TABLES } from './ledger-tables.ts';
import { MEMORY_TABLES } from './memory-tables.ts';
import { PERSONA_TABLES } from './persona-tables.ts';
import { TRACE_TABLES } from './trace-tables.ts';

function checkGoal(row: Row): Row {
  if (!isZone(row.zone)) throw invalidFile('zone is no time zone.');
  const isTime = (at: unknown) => !Number.isNaN(new Date(Number(at)).getTime());
  if (!isTime(row.at) || !isTime(row.due_at)) throw invalidFile('The goal has a time that is out of range.');
  if (row.title === null && row.message_seq === null) throw invalidFile('The goal has neither a title nor a message.');
  return row;
}

/**
 * Each after the tables that it points at. Columns and keys come from the schema, so a plain table needs only its name.
 * Every table of the schema is in this list or in one of the two below.
 */
export const ARCHIVED_TABLES: ArchivedTable[] = [
  ...PERSONA_TABLES,
  ...CONVERSATION_TABLES,
  ...LEDGER_TABLES,
  ...MEMORY_TABLES,
  { name: 'care_notes', about: 'message_seq', refers: { pair_id: 'pairs' } },
  { name: 'goals', json: { repeats: recurrenceSchema.nullable() }, rules: () => ({ adjust: checkGoal }) },
  {
    name: 'reply_settings',
    numbered: true,
    sameBy: ['pair_id', 'at', 'changes'],
    json: { changes: replySettingsSchema.partial() },
  },
  { name: 'goal_choices' },
  {
    name: 'goal_marks',
    numbered: true,
    sameBy: ['pair_id', 'goal_id', 'kind', 'at', 'message_seq'],
    // Its name before format 10.
    rules: () => ({ adjust: (row) => (row.kind === 'replaced' ? { ...row, kind: 'cancelled' } : row) }),
  },
  { name: 'check_in_stops', about: 'message_seq' },
  { name: 'check_ins', numbered: true, sameBy: ['pair_id', 'goal_id', 'at'] },
  { name: 'consents', numbered: true, sameBy: ['pair_id', 'subject', 'at', 'allowed', 'message_seq'] },
  { name: 'tool_calls', about: 'message_seq', refers: { pair_id: 'pairs' }, json: { call: toolCallSchema } },
  {
    name: 'state',
    numbered: true,
    about: 'message_seq',
    sameBy: ['pair_id', 'conversation_id', 'key', 'at', 'value'],
    json: { value: z.unknown() },
  },
  ...TRACE_TABLES,
  { name: 'forgotten', omit: ['left_backups'] },
];

/** Made again from the rest, in the background. */
export const DERIVED_TABLES = ['message_words', 'message_vectors', 'backstory_vectors', 'index_progress'];

/** Meaningful only in the folder that has them. */
export const LOCAL_TABLES = [
  ...['unfinished_imports', 'staged_rows', 'check_in_settings', 'deletions'],
  // No file may bring in a command to run, an address to call or a token that lets someone in.
  ...TRUST_TABLES,
];
