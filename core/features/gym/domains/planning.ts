import { z } from 'zod';
import type { Random } from '../random.ts';
import type { Difficulty } from '../shapes.ts';
import { defineDomain, oneOf, readTasks } from './domain.ts';

/** The steps of a project could come in any order, so only a task's own rules give its answer. */
const PROJECTS = readTasks(
  'planning',
  z.object({ category: z.string(), goal: z.string(), verb: z.string(), things: z.array(z.string()).min(8) }),
);

/** A step waits for `waitsFor` of the `reach` steps before it in the solution. */
const SIZES: Record<Difficulty, { steps: number; reach: number; waitsFor: number }> = {
  easy: { steps: 4, reach: 1, waitsFor: 1 },
  medium: { steps: 6, reach: 2, waitsFor: 1 },
  hard: { steps: 8, reach: 3, waitsFor: 2 },
};

type Dependency = { before: string; after: string };

function keptBy(order: string[], dependencies: Dependency[]): number {
  return dependencies.filter(({ before, after }) => order.indexOf(before) < order.indexOf(after)).length;
}

function plan({ category, goal, verb, things }: (typeof PROJECTS)[number], difficulty: Difficulty, random: Random) {
  const { steps: stepCount, reach, waitsFor } = SIZES[difficulty];
  const chosen = random.shuffle(things).slice(0, stepCount);
  const steps = chosen.map((thing, index) => ({ id: String.fromCharCode(65 + index), text: `${verb} ${thing}` }));
  const ids = steps.map(({ id }) => id);
  for (;;) {
    const order = random.shuffle(ids);
    const dependencies = order.flatMap((after, index) => {
      const earlier = random.shuffle(order.slice(Math.max(0, index - reach), index));
      return earlier.slice(0, waitsFor).map((before) => ({ before, after }));
    });
    // The list of steps, read in either direction, must not be an answer.
    if ([0, dependencies.length].includes(keptBy(ids, dependencies))) continue;
    return { category, goal, steps, ids, order, dependencies: random.shuffle(dependencies) };
  }
}

export const planning = defineDomain({
  description: 'Put steps in an order that keeps every dependency, made from the seed.',
  instructions: 'Put all the steps in an order that keeps every rule, and give their letters as the list "order".',
  exampleAction: { order: ['B', 'D', 'A', 'C'] },
  action: z.object({ order: z.array(z.string()) }),
  tasks: (difficulty, random) => [...PROJECTS, ...PROJECTS].map((project) => plan(project, difficulty, random)),
  observe({ goal, steps, dependencies }) {
    const listed = steps.map(({ id, text }) => `${id}: ${text}`);
    const rules = dependencies.map(({ before, after }) => `${before} must come before ${after}.`);
    return { prompt: [goal, '', ...listed, '', ...rules].join('\n'), goal, steps, dependencies };
  },
  actionFields: ({ ids }) => ({
    order: { type: 'array', items: oneOf(ids), minItems: ids.length, maxItems: ids.length },
  }),
  solution: ({ order }) => ({ order: [...order] }),
  grade(action, { ids, dependencies }) {
    const order = action.order.map((id) => id.trim().toUpperCase());
    const predicted = order.join(', ');
    if (order.length !== ids.length || !ids.every((id) => order.includes(id))) {
      return { baseScore: 0, predicted, reason: `The order must have each of ${ids.join(', ')} exactly once.` };
    }
    const kept = keptBy(order, dependencies);
    const reason = `The order keeps ${kept} of ${dependencies.length} dependencies.`;
    return { baseScore: kept / dependencies.length, predicted, reason };
  },
});
