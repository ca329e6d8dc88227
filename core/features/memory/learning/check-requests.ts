import { similarity } from '../../../models/small/similarity.ts';
import type { MemoryContext } from '../context.ts';
import { type HeardRequest, wasSetBefore } from '../requests.ts';
import type { ProposedRequest } from '../rules/understanding.ts';
import type { Lesson } from './lesson.ts';

export type CheckedRequest = HeardRequest & { seq: number };

/** In multiples of the embedder's `relevant`. */
const LEAST_LIKENESS = 1.3;

/** The requests that their messages resemble. What was asked of another app, in an imported chat, is not asked of this one. */
export async function checkRequests(
  { tables, inference, yardsticks }: MemoryContext,
  { messages, goals }: Lesson,
  proposed: ProposedRequest[],
): Promise<CheckedRequest[]> {
  const checked: CheckedRequest[] = [];
  for (const { kind, when, ...numbers } of proposed) {
    const message = messages.length === 1 ? messages[0] : messages[numbers.message - 1];
    const vector = message && !message.isImported && tables.vectors.of(message.seq);
    const endsGoal = kind === 'done' || kind === 'cancel';
    const goal = endsGoal ? goals[numbers.goal - 1] : undefined;
    if (!vector || (endsGoal && !(goal && wasSetBefore(goal, message)))) continue;
    const request = { kind, when, goalId: goal?.id, seq: message.seq };
    // The others only add or offer something. A reminder's time is checked where it is read.
    if (!endsGoal && kind !== 'stop_check_ins') {
      checked.push(request);
      continue;
    }
    const [ofGoal] = goal ? await inference.embed([goal.words], 'background') : [];
    const likeness = Math.max(await yardsticks.likenessTo([kind], vector), ofGoal ? similarity(ofGoal, vector) : 0);
    if (likeness >= LEAST_LIKENESS * inference.embedder.thresholds.relevant) checked.push(request);
  }
  return checked;
}
