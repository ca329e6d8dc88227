// What a model may propose about a stretch of talk, before any check.

import { z } from 'zod';
import type { ZonedTime } from '../../../language/time.ts';

/** A user's message, or a piece of a long one. */
export interface Passage extends ZonedTime {
  seq: number;
  text: string;
}

/** What a model reads: the user's messages, and what they may change. */
export interface Stretch {
  messages: string[];
  known: string[];
  goals: string[];
}

export const ACTIONS = ['add', 'update', 'retire'] as const;
export const MANNERS = ['be_direct', 'be_gentle', 'be_warm', 'be_formal', 'be_playful', 'be_serious'] as const;
export const REQUEST_KINDS = ['remind', 'goal', 'done', 'cancel', 'stop_check_ins', ...MANNERS] as const;
export type RequestKind = (typeof REQUEST_KINDS)[number];

export interface ProposedFact {
  text: string;
  category: string;
  action: (typeof ACTIONS)[number];
  /** Counted from 1 in the prompt's lists; 0 if the model gave none. */
  message: number;
  known: number;
}

export interface Understanding {
  facts: ProposedFact[];
  requests: ProposedRequest[];
}

const optionalText = z.string().optional().catch(undefined);
const position = z.coerce.number().int().nonnegative().catch(0);

const factSchema = z.union([
  z.string().transform((text): ProposedFact => ({ text, category: '', action: 'add', message: 0, known: 0 })),
  z
    .object({
      text: optionalText,
      fact: optionalText,
      content: optionalText,
      memory: optionalText,
      category: z.string().catch(''),
      action: z.string().toLowerCase().pipe(z.enum(ACTIONS)).catch('add'),
      message: position,
      known: position,
    })
    .transform(({ text, fact, content, memory, ...rest }) => ({ ...rest, text: text ?? fact ?? content ?? memory }))
    .refine((proposal): proposal is ProposedFact => proposal.text !== undefined),
]);

/** One unreadable item costs only itself, but a list of nothing else is a bad answer. */
const factsSchema = z
  .array(factSchema.nullable().catch(null))
  .refine((items) => items.length === 0 || items.some((item) => item !== null))
  .transform((items) => items.flatMap((item): ProposedFact[] => (item?.text ? [{ ...item, text: item.text }] : [])));

const requestSchema = z.object({
  message: position,
  kind: z.enum(REQUEST_KINDS),
  when: z.string().catch(''),
  goal: position,
});
export type ProposedRequest = z.output<typeof requestSchema>;

const requestsSchema = z
  .array(requestSchema.nullable().catch(null))
  .catch([])
  .transform((items) => items.filter((item) => item !== null));

const onlyFacts = (facts: ProposedFact[]) => ({ facts, requests: [] });

/** The shapes that models return where the schema is not enforced. */
export const understandingSchema = z.union([
  z.object({ facts: factsSchema, requests: requestsSchema }),
  z.object({ memories: factsSchema }).transform(({ memories }) => onlyFacts(memories)),
  factsSchema.transform(onlyFacts),
  z
    .looseObject({})
    .transform((lone): unknown[] => [lone])
    .pipe(factsSchema)
    .transform(onlyFacts),
]);
