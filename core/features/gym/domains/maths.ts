import { z } from 'zod';
import { excerpt } from '../../../platform/text.ts';
import { PROBLEM_KINDS, type Problem } from '../tasks/maths.ts';
import { defineDomain, EPISODE_TASKS } from './domain.ts';

const ROUNDING = 1e-6;
/** A near number is within this share of the answer, or within 1. */
const NEAR_SHARE = 0.1;
const NEAR_SCORE = 0.5;
const NUMBER = /^[+-]?(\d+|\d{1,3}(,\d{3})+)(\.\d+)?$/;

const givesItselfAway = ({ question, answer }: Problem) => question.match(/\d+/g)?.includes(String(Math.abs(answer)));

export const maths = defineDomain({
  description: 'Solve arithmetic, algebra and harder problems, made from the seed.',
  instructions: 'Solve the problem, and give the number as "answer".',
  exampleAction: { answer: 42 },
  action: z.object({ answer: z.union([z.number(), z.string()], { error: 'must be given, as a number' }) }),
  tasks(difficulty, random) {
    const kinds = PROBLEM_KINDS[difficulty];
    const problems = new Map<string, Problem & { category: string }>();
    for (const [category, makers] of Object.entries(kinds)) {
      const wanted = problems.size + Math.ceil(EPISODE_TASKS / Object.keys(kinds).length);
      while (problems.size < wanted) {
        const problem = random.pick(makers)((least, most) => random.integer(least, most));
        if (!givesItselfAway(problem)) problems.set(problem.question, { ...problem, category });
      }
    }
    return [...problems.values()];
  },
  observe: ({ question }) => ({ prompt: question, question }),
  actionFields: () => ({ answer: { type: 'number' } }),
  solution: ({ answer }) => ({ answer }),
  grade({ answer: given }, { answer }) {
    if (typeof given === 'string' && !NUMBER.test(given.trim())) {
      return { baseScore: 0, reason: `"${excerpt(given, 60)}" is not a number.` };
    }
    const predicted = String(Number(String(given).replaceAll(',', '')));
    const error = Math.abs(Number(predicted) - answer);
    if (error <= ROUNDING) return { baseScore: 1, predicted, reason: `The answer is ${answer}.` };
    const isNear = error <= Math.max(1, Math.abs(answer) * NEAR_SHARE);
    return {
      baseScore: isNear ? NEAR_SCORE : 0,
      predicted,
      reason: `${isNear ? 'Near. ' : ''}The answer is ${answer}.`,
    };
  },
});
