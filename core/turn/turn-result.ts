import { z } from 'zod';
import { type CareNotes, careNotesSchema } from '../agency/views.ts';
import type { HelpCard } from '../base/help-card.ts';
import { allScores } from '../mind/emotions.ts';
import type { ReplyPart } from '../mind/reply-parser.ts';
import type { ToolCall } from '../mind/tools/tool-call.ts';
import { traceSchema } from '../mind/trace.ts';
import { emotionScoresSchema, relationshipSummarySchema, summaryOf } from '../relationships/views.ts';
import type { Answer } from './answer.ts';
import type { Scene } from './scene.ts';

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

export function replyOf({ mood, state }: Scene, { speech, thought, system, trace }: Answer, care: CareNotes): Reply {
  return {
    response: speech,
    thought,
    emotions: allScores(mood),
    modelUsed: system,
    trace,
    relationship: summaryOf(state),
    ...care,
  };
}
