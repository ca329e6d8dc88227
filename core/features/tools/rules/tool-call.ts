import { z } from 'zod';

export const toolOriginSchema = z.object({
  kind: z.enum(['built-in', 'mcp', 'peer']),
  /** The server's or the peer's name. */
  name: z.string(),
});
export type ToolOrigin = z.infer<typeof toolOriginSchema>;

/** A next step that a call leaves to the user. It holds ids and no words. */
export const toolOfferSchema = z.discriminatedUnion('kind', [
  z.object({ kind: z.literal('switch'), personaKey: z.string() }),
  z.object({ kind: z.literal('delete'), messageIds: z.array(z.string()) }),
]);
export type ToolOffer = z.infer<typeof toolOfferSchema>;

const toolInputSchema = z.record(z.string(), z.unknown());
export type ToolInput = z.infer<typeof toolInputSchema>;

export const toolCallSchema = z.object({
  id: z.string(),
  /** As the model knows it. */
  name: z.string(),
  title: z.string(),
  origin: toolOriginSchema,
  /** `running` is seen only in a stream. */
  status: z.enum(['running', 'done', 'failed', 'refused']),
  /** This and `result` are null once they have been erased, because they held something forgotten or deleted. */
  input: toolInputSchema.nullable(),
  /** What came back, or why nothing did. A built-in tool's is a summary: the memories it read are in the trace. */
  result: z.string().nullable(),
  offer: toolOfferSchema.nullable(),
  durationMs: z.number(),
});
export type ToolCall = z.infer<typeof toolCallSchema>;

/** A call that waits for the user's answer. */
export const approvalRequestSchema = toolCallSchema.pick({ id: true, name: true, title: true, origin: true }).extend({
  sessionId: z.string(),
  input: toolInputSchema,
  /** What the call would do, where its input does not say so plainly. */
  question: z.string().nullable(),
  /** Whether `always` is on offer. Where it is not, that answer counts as `once`. */
  mayAlways: z.boolean(),
});
export type ApprovalRequest = z.infer<typeof approvalRequestSchema>;

export const APPROVAL_ANSWERS = ['once', 'always', 'refuse'] as const;
export type ApprovalAnswer = (typeof APPROVAL_ANSWERS)[number];
