import { z } from 'zod';
import { careNotesSchema } from '../features/care/index.ts';
import { emotionScoresSchema, relationshipSummarySchema } from '../features/relationship/index.ts';
import type { ToolCall } from '../features/tools/index.ts';
import { traceSchema } from '../features/transcript/index.ts';
import type { HelpCard } from '../platform/help-card.ts';
import type { ReplyPart } from './reply/parser.ts';

/** What any answered message gives, stored or not. */
export const replySchema = z.object({
  response: z.string(),
  thought: z.string(),
  /** The companion's mood as it answered, before decay. */
  emotions: emotionScoresSchema,
  modelUsed: z.enum(['S1', 'S2']),
  trace: traceSchema,
  relationship: relationshipSummarySchema,
  ...careNotesSchema.shape,
});
export type Reply = z.infer<typeof replySchema>;

export const turnSchema = replySchema.extend({
  sessionId: z.string(),
  userMessageId: z.string(),
  replyId: z.string(),
});
export type Turn = z.infer<typeof turnSchema>;

/** `help` comes before the model is asked, and only in a crisis. `tool` comes as a call starts to run and as it ends. */
export type StreamEvent<Result = Turn> =
  ReplyPart | { type: 'tool'; call: ToolCall } | { type: 'help'; help: HelpCard } | { type: 'done'; turn: Result };
