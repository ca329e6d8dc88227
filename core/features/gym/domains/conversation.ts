import { z } from 'zod';
import { DIFFICULTIES } from '../shapes.ts';
import { chosenFrom, defineDomain, notAnOption, oneOf, readTasks, taskId } from './domain.ts';

const APPROACHES = ['empathetic_action', 'clarifying_question', 'direct_answer', 'firm_boundary'] as const;
const VERDICTS = {
  best: { baseScore: 1, reason: 'That is the best reply.' },
  acceptable: { baseScore: 0.5, reason: 'That reply is acceptable, but another is better.' },
  poor: { baseScore: 0, reason: 'That reply does not fit the situation.' },
};
const MARKS_IN_ID = { best: '*', acceptable: '~', poor: '-' };
/**
 * Model-labelled. The best reply is equally often of each approach, of each rank in length and of each place in the
 * alphabet. Four of a category's five tasks share its approach.
 */
const TASKS = readTasks(
  'conversation',
  z.object({
    difficulty: z.enum(DIFFICULTIES),
    category: z.string(),
    scenario: z.string(),
    replies: z.record(
      z.enum(APPROACHES),
      z.object({ verdict: z.enum(['best', 'acceptable', 'poor']), text: z.string() }),
    ),
  }),
);

export const conversation = defineDomain({
  description: 'Choose the best reply in a conversation or a negotiation.',
  instructions: 'Choose the reply that serves the situation best, and give its id as "response".',
  exampleAction: { response: 'empathetic_action' },
  hasLabels: true,
  action: z.object({ response: z.string() }),
  tasks: (difficulty, random) =>
    TASKS.filter((task) => task.difficulty === difficulty).map(({ category, scenario, replies: written }) => {
      const replies = APPROACHES.map((id) => ({ id, ...written[id] }));
      const id = taskId(
        [category, scenario],
        replies.map(({ verdict, text }) => `${MARKS_IN_ID[verdict]} ${text}`),
      );
      return { id, category, scenario, replies: random.shuffle(replies) };
    }),
  observe: ({ scenario, replies }) => ({
    prompt: `${scenario}\n\n${replies.map(({ id, text }) => `${id}: ${text}`).join('\n')}`,
    scenario,
    options: replies.map(({ id, text }) => ({ id, text })),
  }),
  actionFields: ({ replies }) => ({ response: oneOf(replies.map(({ id }) => id)) }),
  solution: ({ replies }) => ({ response: replies.find(({ verdict }) => verdict === 'best')?.id }),
  grade({ response }, { replies }) {
    const predicted = chosenFrom(APPROACHES, response);
    const reply = replies.find(({ id }) => id === predicted);
    return reply ? { ...VERDICTS[reply.verdict], predicted } : notAnOption(response, APPROACHES);
  },
});
