import { z } from '@hono/zod-openapi';
import { EMOTIONS } from '../../models/small/emotions.ts';
import { errorSchema } from '../../platform/errors.ts';
import { EPISODE_TYPES } from './rules/episodes.ts';
import { MEMORY_KINDS } from './rules/kinds.ts';
import { THREAD_STATUSES } from './rules/threads.ts';

export const factSchema = z.object({
  id: z.string(),
  text: z.string(),
  category: z.string(),
  pinned: z.boolean(),
  shared: z.boolean(),
  personaKey: z.string(),
  at: z.string(),
  expiresAt: z.string().nullable(),
  ended: z.boolean(),
});

export const sourceSchema = z.object({
  messageId: z.string(),
  sessionId: z.string(),
  text: z.string(),
  at: z.string(),
});

export const versionSchema = z.object({
  text: z.string(),
  category: z.string(),
  from: z.string(),
  until: z.string().nullable(),
  ended: z.boolean(),
  sources: z.array(sourceSchema),
});

/** A listed fact has the fields of a fact; what a query recalls has a score, and a recalled fact has both. */
export const memorySchema = factSchema.partial().extend({
  kind: z.enum(MEMORY_KINDS),
  id: z.string(),
  text: z.string(),
  at: z.string().nullable(),
  score: z.number().optional(),
  sessionId: z.string().optional(),
  role: z.enum(['user', 'companion']).optional(),
  speaker: z.string().optional(),
});

export const episodeSchema = z.object({
  id: z.string(),
  sessionId: z.string(),
  type: z.enum(EPISODE_TYPES),
  text: z.string(),
  at: z.string(),
  emotion: z.enum(EMOTIONS),
  importance: z.number(),
});

export const threadSchema = z.object({
  id: z.string(),
  title: z.string(),
  theme: z.string(),
  summary: z.string(),
  status: z.enum(THREAD_STATUSES),
  importance: z.number(),
  events: z.array(
    sourceSchema.extend({
      emotion: z.enum(EMOTIONS),
      impact: z.number(),
      episode: z.enum(EPISODE_TYPES).nullable(),
      facts: z.array(factSchema.pick({ id: true, text: true })),
    }),
  ),
});

export const memoryStatusSchema = z.object({
  paused: z.boolean(),
  pending: z.number(),
  failed: z.number(),
  error: errorSchema.nullable(),
  unindexed: z.number(),
});

export const categoryListSchema = z.object({
  categories: z.array(z.object({ name: z.string(), description: z.string(), count: z.number() })),
});
