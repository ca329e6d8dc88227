import { z } from 'zod';
import { systemSettingsSchema } from '../../models/chat/model-settings.ts';
import { errorSchema } from '../../platform/errors.ts';
import { seedSchema } from './random.ts';
import { DIFFICULTIES, DOMAINS, scoresSchema, taskRecordSchema } from './shapes.ts';

export const comparisonRequestSchema = z.object({
  models: z.array(systemSettingsSchema).min(1).max(8),
  personaKey: z.string().min(1).optional(),
  domains: z
    .array(z.enum(DOMAINS))
    .min(1)
    .default([...DOMAINS]),
  difficulty: z.enum(DIFFICULTIES).default('easy'),
  seed: seedSchema.optional(),
});
export type ComparisonRequest = z.infer<typeof comparisonRequestSchema>;

const entrySchema = scoresSchema.extend({
  /** Without its key. */
  settings: systemSettingsSchema,
  secondsPerTask: z.number(),
  /** Why the model could not finish. Its scores then cover only the tasks that it answered. */
  error: errorSchema.nullable(),
  tasks: z.array(taskRecordSchema.extend({ domain: z.enum(DOMAINS) })),
});
export type ComparisonEntry = z.infer<typeof entrySchema>;

export const comparisonSchema = z.object({
  status: z.enum(['running', 'done', 'stopped']),
  personaKey: z.string().nullable(),
  domains: z.array(z.enum(DOMAINS)),
  difficulty: z.enum(DIFFICULTIES),
  seed: z.int(),
  stepsPerModel: z.int(),
  /** The random agent's accuracy in these domains. */
  chance: z.number(),
  entries: z.array(entrySchema),
});
export type Comparison = z.infer<typeof comparisonSchema>;
