import { z } from 'zod';
import { EMOTIONS } from '../../models/small/emotions.ts';
import { STANCES } from '../../models/small/reading.ts';
import { emotionalConfigSchema } from '../personas/index.ts';
import type { MoodStep, RelationshipSteps } from '../relationship/index.ts';
import { APPRAISAL_MODES, momentSchema, TIERS } from '../relationship/index.ts';
import { traceSchema } from './trace.ts';

const number = z.number();
const change = z.object({ before: number, after: number });

const moodStepSchema = change.extend({
  emotion: z.enum(EMOTIONS),
  stirred: number,
  forgiven: number,
  sobered: number.optional(),
  added: number,
}) satisfies z.ZodType<MoodStep>;

const relationshipStepsSchema = z.object({
  repetition: number,
  strength: z.object({
    warmth: number,
    resonance: number,
    freshness: number,
    mending: number.optional(),
    hostility: number,
    total: number,
  }),
  bonding: number,
  friction: number,
  affinity: change,
  familiarity: change.extend({ base: number, resonance: number, disclosure: number, heldByPace: number }),
}) satisfies z.ZodType<RelationshipSteps>;

const promptMessageSchema = z.object({
  role: z.enum(['system', 'user', 'companion']),
  /** Joined, the parts are the message as it was sent. A part whose source is gone has no text. */
  parts: z.array(
    z.object({ from: z.enum(['template', 'situation', 'message', 'memory', 'goal']), text: z.string().nullable() }),
  ),
});
export type PromptMessageView = z.infer<typeof promptMessageSchema>;

/** Everything behind one reply. */
export const explanationSchema = z.object({
  /** The user's message that it answers. Null for a greeting, or once that is deleted. */
  userMessageId: z.string().nullable(),
  /** What that message does to the state under today's corrections. Null if it is not in the ledger. */
  effect: z
    .object({
      scores: z.partialRecord(z.enum(EMOTIONS), number),
      stanceAsRead: z.enum(STANCES),
      stance: z.enum(STANCES),
      distress: number.optional(),
      resonance: number,
      disclosure: number,
      appraisal: z.enum(APPRAISAL_MODES),
      config: emotionalConfigSchema,
      mood: z.array(moodStepSchema),
      relationship: relationshipStepsSchema,
      trust: number,
      tier: z.enum(TIERS),
      moments: z.array(momentSchema),
    })
    .nullable(),
  /** What happened when the reply was written. Null for one that was imported, edited or a greeting. */
  trace: traceSchema.nullable(),
  prompt: z.array(promptMessageSchema).nullable(),
});
export type Explanation = z.infer<typeof explanationSchema>;
