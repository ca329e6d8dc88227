import { z } from 'zod';
import { toolCallSchema } from '../../tools/index.ts';
import type { ArchivedTable } from './table.ts';

export const TOOL_TABLES: ArchivedTable[] = [
  { name: 'tool_calls', about: 'message_seq', refers: { pair_id: 'pairs' }, json: { call: toolCallSchema } },
  {
    name: 'state',
    numbered: true,
    about: 'message_seq',
    sameBy: ['pair_id', 'conversation_id', 'key', 'at', 'value'],
    json: { value: z.unknown() },
  },
];
