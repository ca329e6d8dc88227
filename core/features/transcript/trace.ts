import { z } from 'zod';
import { EMOTIONS } from '../../models/small/emotions.ts';
import { ROUTES, STANCES } from '../../models/small/reading.ts';
import { steeringTraceSchema } from '../initiative/index.ts';
import { MEMORY_KINDS, type MemoryReference } from '../memory/index.ts';
import { toolCallSchema } from '../tools/index.ts';

export const STAGES = [
  'perceive',
  'feel',
  'relate',
  'recall',
  'loop',
  'route',
  'compose',
  'generate',
  'tools',
  'parse',
  'commit',
] as const;
export type Stage = (typeof STAGES)[number];

export const REPLY_FAULTS = ['invention', 'claimsHuman', 'outOfCharacter'] as const;
export type ReplyFault = (typeof REPLY_FAULTS)[number];

const tracedMemorySchema = z.object({
  kind: z.enum([...MEMORY_KINDS, 'thread', 'summary']),
  id: z.string(),
  label: z.string(),
  score: z.number(),
  /** Null once the memory has been deleted or forgotten. */
  text: z.string().nullable(),
});

/** What each stage of a turn saw and decided. */
export const traceSchema = z.object({
  /** The emotions that were read in the user's message, strongest first. */
  labels: z.array(z.enum(EMOTIONS)),
  stance: z.enum(STANCES),
  stanceConfidence: z.number(),
  crisis: z.boolean(),
  memories: z.array(tracedMemorySchema),
  /** Set when memory could not be searched, so that the reply was written without it. */
  recallFailed: z.boolean().optional(),
  /** What care, goals and the policy asked of the reply. */
  initiative: steeringTraceSchema.optional(),
  tools: z.array(toolCallSchema),
  /** How many tools of servers and peers the model's window had no room for. */
  toolsLeftOut: z.number(),
  loop: z.boolean(),
  loopReason: z.string().nullable(),
  route: z.enum(ROUTES),
  routedBy: z.enum(['classifier', 'model', 'setting', 'fallback']),
  /** The classifier's probability that the message needs System 2. */
  complexity: z.number(),
  model: z.string(),
  temperature: z.number(),
  /** Why a first attempt at the reply was thrown away, if it was. */
  rewritten: z.enum(REPLY_FAULTS).optional(),
  /** Whether the reply ran into the output limit. */
  cutShort: z.boolean(),
  timingsMs: z.partialRecord(z.enum(STAGES), z.number()),
  firstTokenMs: z.number().nullable(),
  /** `promptTokens`, `cachedTokens` and `outputTokens` are there when the model reports them. */
  tokens: z.object({
    contextTokens: z.number(),
    estimatedPromptTokens: z.number(),
    promptTokens: z.number().optional(),
    cachedTokens: z.number().optional(),
    outputTokens: z.number().optional(),
  }),
});

export type Trace = z.infer<typeof traceSchema>;

export type StoredPart =
  | { from: 'template'; hash: string }
  | { from: 'situation'; text: string }
  | { from: 'message'; seq: number }
  | { from: 'goal'; id: string }
  | { from: 'memory'; memory: MemoryReference };

export interface StoredPrompt {
  system: StoredPart[];
  /** Runs of consecutive message seqs, as [first, last]. */
  history: [number, number][];
  last: StoredPart[];
}

/** A trace at rest. It points at messages and memories, so deleting them leaves none of their words in it. */
export interface StoredTrace extends Omit<Trace, 'memories' | 'tools'> {
  memories: Omit<Trace['memories'][number], 'text'>[];
  /** What the prompt held of the user whatever the message was about. */
  known?: MemoryReference[];
  prompt: StoredPrompt;
}
