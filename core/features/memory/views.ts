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
  /** Whether all of this user's companions know it. */
  shared: z.boolean(),
  /** The companion that learned it. */
  personaKey: z.string(),
  /** Since when this version has held, as an ISO time. */
  at: z.string(),
  /** The day that a word such as "tomorrow" in the text meant, as YYYY-MM-DD. The text itself is never rewritten. */
  date: z.string().nullable(),
  /** When a passing fact lapses, unless it is pinned. */
  expiresAt: z.string().nullable(),
  /** Whether the user has said that it stopped being true. `text` then says so. */
  ended: z.boolean(),
});
export type Fact = z.infer<typeof factSchema>;

export const sourceSchema = z.object({
  messageId: z.string(),
  sessionId: z.string(),
  text: z.string(),
  at: z.string(),
});
export type FactSource = z.infer<typeof sourceSchema>;

export const versionSchema = z.object({
  text: z.string(),
  category: z.string(),
  from: z.string(),
  /** When the next version took over. */
  until: z.string().nullable(),
  ended: z.boolean(),
  /** None if the user typed it in. */
  sources: z.array(sourceSchema),
});
export type FactVersion = z.infer<typeof versionSchema>;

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
  /** Its message's id. */
  id: z.string(),
  sessionId: z.string(),
  type: z.enum(EPISODE_TYPES),
  text: z.string(),
  at: z.string(),
  emotion: z.enum(EMOTIONS),
  importance: z.number(),
});
export type Episode = z.infer<typeof episodeSchema>;

export const threadSchema = z.object({
  id: z.string(),
  title: z.string(),
  /** The category of the fact that began it, or the emotion of the episode. */
  theme: z.string(),
  summary: z.string(),
  status: z.enum(THREAD_STATUSES),
  importance: z.number(),
  /** Oldest first. */
  events: z.array(
    sourceSchema.extend({
      emotion: z.enum(EMOTIONS),
      impact: z.number(),
      episode: z.enum(EPISODE_TYPES).nullable(),
      facts: z.array(factSchema.pick({ id: true, text: true })),
    }),
  ),
});
export type Thread = z.infer<typeof threadSchema>;
export type ThreadMoment = Thread['events'][number];

export const memoryStatusSchema = z.object({
  paused: z.boolean(),
  /** Messages that facts have yet to be drawn from. */
  pending: z.number(),
  /** Those of them on which that has failed. */
  failed: z.number(),
  error: errorSchema.nullable(),
  /** Messages that the embedder has yet to reach. */
  unindexed: z.number(),
});
export type MemoryStatus = z.infer<typeof memoryStatusSchema>;

export const categoryListSchema = z.object({
  categories: z.array(z.object({ name: z.string(), description: z.string(), count: z.number() })),
});

export const mentionSchema = z.object({
  id: z.string(),
  kind: z.enum(['message', 'reply', 'fact', 'title', 'draft', 'goal']),
  text: z.string(),
  at: z.iso.datetime(),
  isLikely: z.boolean().describe('False for what only shares a word with the fact, or is near it in meaning'),
});
export type Mention = z.infer<typeof mentionSchema>;
