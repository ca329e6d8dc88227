import { z } from 'zod';
import { EASY_CONVERSATIONS } from '../tasks/conversation-easy.ts';
import { HARD_CONVERSATIONS } from '../tasks/conversation-hard.ts';
import { MEDIUM_CONVERSATIONS } from '../tasks/conversation-medium.ts';
import { blocksOf, chosenFrom, defineDomain, notAnOption, oneOf } from './domain.ts';

/**
 * A task is `category | scenario` and a reply of each kind, in this order. The best reply is equally often of each
 * kind, of each rank in length and of each place in the alphabet. Four of a category's five tasks share its kind.
 */
const APPROACHES = ['empathetic_action', 'clarifying_question', 'direct_answer', 'firm_boundary'];
/** By the mark before a reply. */
const VERDICTS: Record<string, { baseScore: number; reason: string }> = {
  '*': { baseScore: 1, reason: 'That is the best reply.' },
  '~': { baseScore: 0.5, reason: 'That reply is acceptable, but another is better.' },
};
const POOR = { baseScore: 0, reason: 'That reply does not fit the situation.' };
const LISTS = { easy: EASY_CONVERSATIONS, medium: MEDIUM_CONVERSATIONS, hard: HARD_CONVERSATIONS };

export const conversation = defineDomain({
  description: 'Choose the best reply in a conversation or a negotiation.',
  instructions: 'Choose the reply that serves the situation best, and give its id as "response".',
  exampleAction: { response: 'empathetic_action' },
  hasLabels: true,
  action: z.object({ response: z.string() }),
  tasks: (difficulty, random) =>
    blocksOf(LISTS[difficulty]).map(({ id, fields: [category, scenario], lines }) => {
      const replies = APPROACHES.map((approach, index) => {
        const line = lines[index] ?? '';
        return { id: approach, text: line.slice(2), verdict: VERDICTS[line.charAt(0)] ?? POOR };
      });
      return { id, category, scenario, replies: random.shuffle(replies) };
    }),
  observe: ({ scenario, replies }) => ({
    prompt: `${scenario}\n\n${replies.map(({ id, text }) => `${id}: ${text}`).join('\n')}`,
    scenario,
    options: replies.map(({ id, text }) => ({ id, text })),
  }),
  actionFields: ({ replies }) => ({ response: oneOf(replies.map(({ id }) => id)) }),
  solution: ({ replies }) => ({ response: replies.find(({ verdict }) => verdict.baseScore === 1)?.id }),
  grade({ response }, { replies }) {
    const predicted = chosenFrom(APPROACHES, response);
    const reply = replies.find(({ id }) => id === predicted);
    return reply ? { ...reply.verdict, predicted } : notAnOption(response, APPROACHES);
  },
});
