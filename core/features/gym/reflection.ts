import { z } from 'zod';
import { mean } from '../../platform/numbers.ts';
import type { Outcome } from './memory.ts';

const RECENT_OUTCOMES = 10;
const MISSES_FOR_A_HINT = 2;
const CONFIDENCE_WITHOUT_HISTORY = 0.5;

export const memoryContextSchema = z.array(z.object({ predicted: z.string().nullable(), correct: z.boolean() }));

export interface Reflection {
  memoryContext: z.infer<typeof memoryContextSchema>;
  reflectionHint: string | null;
  /** The answer that the hint warns against. Any other follows the hint. */
  warnedAgainst: string | null;
  confidenceEstimate: number;
}

/** Each answer's record, worst first. */
function tally(outcomes: Outcome[]) {
  const records = [...Map.groupBy(outcomes, ({ predicted }) => predicted)].flatMap(([answer, given]) => {
    const hits = given.filter(({ correct }) => correct).length;
    return answer === null ? [] : { answer, hits, misses: given.length - hits };
  });
  return records.sort((left, right) => left.hits - left.misses - (right.hits - right.misses));
}

/**
 * What a category's other tasks teach. Only a label means the same from one task to the next, so without
 * `hasLabels` no answer is passed on but the one that the hint warns against.
 */
export function reflectOn(outcomes: Outcome[], hasLabels: boolean): Reflection {
  const recent = outcomes.slice(-RECENT_OUTCOMES);
  const records = tally(outcomes);
  const worst = records.find(({ misses }) => misses >= MISSES_FOR_A_HINT);
  const best = hasLabels ? records.findLast((record) => record.hits > record.misses && record !== worst) : undefined;
  const warning = worst && `"${worst.answer}" was wrong ${worst.misses} of ${worst.misses + worst.hits} times here.`;
  return {
    memoryContext: recent.map(({ predicted, correct }) => ({ predicted: hasLabels ? predicted : null, correct })),
    reflectionHint: warning ? `${warning}${best ? ` This category was often "${best.answer}".` : ''}` : null,
    warnedAgainst: worst?.answer ?? null,
    confidenceEstimate: recent.length ? mean(recent.map(({ correct }) => Number(correct))) : CONFIDENCE_WITHOUT_HISTORY,
  };
}
