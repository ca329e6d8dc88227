import { z } from '@hono/zod-openapi';
import { errorSchema } from '../../../features/conversations/views.ts';
import { approvalRequestSchema, toolCallSchema } from '../../../features/tools/rules/tool-call.ts';
import { helpCardSchema } from '../../../platform/help-card.ts';

export const errorEventSchema = z.object({ type: z.literal('error'), error: errorSchema });

export const downloadSchema = z.object({
  modelId: z.string(),
  step: z.enum(['downloading', 'checking', 'converting', 'done', 'failed']),
  doneBytes: z.number(),
  totalBytes: z.number(),
  error: errorSchema.optional(),
  offerInstead: z.string().optional(),
});

const scope = z.object({ personaKey: z.string(), userId: z.string(), sessionId: z.string() });

export const pushEventSchema = z.discriminatedUnion('type', [
  z.object({ type: z.literal('ready') }).describe('The first event of every connection'),
  z
    .object({ type: z.literal('changed'), topic: z.string(), ...scope.partial().shape })
    .describe('Something under a topic, such as `conversations` or `memories`, has changed'),
  z
    .object({
      type: z.literal('check-in'),
      ...scope.shape,
      messageId: z.string(),
      name: z.string(),
      text: z.string(),
      reason: z.string(),
      isSensitive: z.boolean(),
    })
    .describe('A companion has sent a message unasked'),
  z.object({ type: z.literal('download'), ...downloadSchema.shape }).describe("A model's download has moved on"),
  z.object({ type: z.literal('replaced') }).describe('The data was restored, deleted or found damaged. Connect again'),
]);

/** The events of a turn whose answer as JSON is `result`. */
export function turnEventsOf<Result extends z.ZodType>(result: Result) {
  return z.discriminatedUnion('type', [
    z.object({
      type: z.enum(['thought', 'text']),
      delta: z.string(),
      restart: z.literal(true).optional().describe('This delta replaces the earlier ones of its type'),
    }),
    z
      .object({ type: z.literal('tool'), call: toolCallSchema })
      .describe('Comes as a call starts to run, and as it ends'),
    z
      .object({ type: z.literal('approval'), request: approvalRequestSchema })
      .describe('The turn waits for `POST /api/tools/approvals/{id}`'),
    z.object({ type: z.literal('help'), help: helpCardSchema }).describe('Comes first, and only in a crisis'),
    z.object({ type: z.literal('done'), turn: result }),
    errorEventSchema,
  ]);
}
