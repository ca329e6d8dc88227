import { invalidFile } from '../limits.ts';
import type { Row } from '../sql/staging.ts';
import { isZone } from './conversation-tables.ts';
import type { ArchivedTable } from './table.ts';

function checkGoal(row: Row): Row {
  if (!isZone(row.zone)) throw invalidFile('zone is no time zone.');
  const isTime = (at: unknown) => !Number.isNaN(new Date(Number(at)).getTime());
  if (!isTime(row.at) || !isTime(row.due_at)) throw invalidFile('The goal has a time that is out of range.');
  if (row.title === null && row.message_seq === null) throw invalidFile('The goal has neither a title nor a message.');
  return row;
}

export const AGENCY_TABLES: ArchivedTable[] = [
  { name: 'care_notes', about: 'message_seq', refers: { pair_id: 'pairs' } },
  { name: 'goals', rules: () => ({ adjust: checkGoal }) },
  { name: 'goal_choices' },
  { name: 'goal_marks', numbered: true, sameBy: ['pair_id', 'goal_id', 'kind', 'at', 'message_seq'] },
  { name: 'check_ins', numbered: true, sameBy: ['pair_id', 'goal_id', 'at'] },
  { name: 'consents', numbered: true, sameBy: ['pair_id', 'subject', 'at', 'allowed', 'message_seq'] },
];
