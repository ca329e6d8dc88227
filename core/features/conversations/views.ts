import { z } from 'zod';
import { isoTime } from '../../platform/clock.ts';
import { errorSchema } from '../../platform/errors.ts';
import { excerpt } from '../../platform/text.ts';
import type { Pair } from '../profiles/index.ts';
import type { Conversation } from './sql/conversations.ts';
import type { Message } from './sql/messages.ts';

const TITLE_LENGTH = 60;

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

export const searchHitSchema = messageViewSchema.pick({ id: true, sessionId: true, role: true, at: true }).extend({
  sessionTitle: z.string(),
  excerpt: z.string(),
  /** False for a message on a branch that is not selected. */
  selected: z.boolean(),
});
export type SearchHit = z.infer<typeof searchHitSchema>;
