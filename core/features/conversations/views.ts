import { z } from 'zod';
import { isoTime } from '../../platform/clock.ts';
import { ERROR_CODES } from '../../platform/errors.ts';
import { helpCardSchema } from '../../platform/help-card.ts';
import { excerpt } from '../../platform/text.ts';
import { careNotesSchema, checkInNoteSchema } from '../initiative/views.ts';
import type { Pair } from '../profiles/sql/pairs.ts';
import { toolCallSchema } from '../tools/rules/tool-call.ts';
import type { Conversation } from './sql/conversations.ts';
import type { Message } from './sql/messages.ts';

const TITLE_LENGTH = 60;

export const errorSchema = z.object({
  code: z.enum(ERROR_CODES),
  message: z.string(),
  retryable: z.boolean(),
  fields: z.array(z.object({ field: z.string(), message: z.string() })).optional(),
  help: helpCardSchema.optional(),
});

export const sessionViewSchema = z.object({
  id: z.string(),
  personaKey: z.string(),
  userId: z.string(),
  title: z.string(),
  /** Whether the user has said anything in it. */
  started: z.boolean(),
  /** What has been typed and not yet sent. */
  draft: z.string(),
  createdAt: z.iso.datetime(),
  updatedAt: z.iso.datetime(),
});
export type SessionView = z.infer<typeof sessionViewSchema>;

export function sessionView({ personaKey, userId }: Pair, conversation: Conversation): SessionView {
  const { id, title, draft, opening, createdAt, updatedAt } = conversation;
  return {
    id,
    personaKey,
    userId,
    title: title ?? (opening ? excerpt(opening, TITLE_LENGTH) : 'New conversation'),
    started: opening !== null,
    draft,
    createdAt: isoTime(createdAt),
    updatedAt: isoTime(updatedAt),
  };
}

export const messageViewSchema = z.object({
  id: z.string(),
  sessionId: z.string(),
  role: z.enum(['user', 'companion']),
  text: z.string(),
  thought: z.string(),
  at: z.iso.datetime(),
  /** Which system wrote a reply. Null for a user's message, a greeting or an import. */
  system: z.enum(['S1', 'S2']).nullable(),
  /** On a user's message, why it has no reply. On a reply, why it is partial. */
  error: errorSchema.nullable(),
  rating: z.union([z.literal(1), z.literal(-1)]).nullable(),
});
export type MessageView = z.infer<typeof messageViewSchema>;

export function messageView({
  id,
  conversationId,
  role,
  text,
  thought,
  at,
  system,
  error,
  rating,
}: Message): MessageView {
  return { id, sessionId: conversationId, role, text, thought, at: isoTime(at), system, error, rating };
}

export const messagePageSchema = z.object({
  session: sessionViewSchema,
  /** Oldest first. `alternatives` has the id of every version at that place, this one included. */
  messages: z.array(
    messageViewSchema.extend({
      alternatives: z.array(z.string()),
      /** Whether a reply ran into the output limit. */
      cutShort: z.boolean(),
      /** A reply's tool calls. On a user's message, those that ran without a reply coming of them. */
      tools: z.array(toolCallSchema),
      ...careNotesSchema.shape,
      /** Set on a message that the companion sent unasked. */
      checkIn: checkInNoteSchema.nullable(),
    }),
  ),
  hasEarlier: z.boolean(),
  hasLater: z.boolean(),
  /** A message that could follow the last one on another branch. It is set when the selected one was deleted. */
  otherBranch: z.string().nullable(),
  /** Whether a reply is being written now. */
  answering: z.boolean(),
});
export type MessagePage = z.infer<typeof messagePageSchema>;

export const searchHitSchema = messageViewSchema.pick({ id: true, sessionId: true, role: true, at: true }).extend({
  sessionTitle: z.string(),
  excerpt: z.string(),
  /** False for a message on a branch that is not selected. */
  selected: z.boolean(),
});
export type SearchHit = z.infer<typeof searchHitSchema>;
