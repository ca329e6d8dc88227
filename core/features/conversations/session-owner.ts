import { z } from '@hono/zod-openapi';
import { notFound } from '../../platform/errors.ts';
import type { Profiles } from '../profiles/index.ts';
import { pairFields, userIdSchema } from '../profiles/index.ts';
import type { Conversations } from './conversations.ts';

export interface Owners {
  profiles: Profiles;
  conversations: Conversations;
}

const CHECKED = 'If given, the conversation must be theirs';

export const ownerFields = z.object({
  personaKey: z.string().min(1).optional().describe(CHECKED),
  userId: userIdSchema.optional().describe(CHECKED),
});

/** Gives back the id of a conversation, unless the request names a persona or user whose it is not. */
export function sessionOf({ profiles, conversations }: Owners, id: string, named: z.infer<typeof ownerFields>): string {
  const owner = profiles.of(conversations.get(id));
  const { personaKey = owner.personaKey, userId = owner.userId } = named;
  if (profiles.look({ personaKey, userId }).id !== owner.id) {
    throw notFound('conversation of this persona and user', id);
  }
  return id;
}

export const sessionFields = pairFields.extend({ sessionId: z.string().optional() });

/** A conversation's id is enough to say whose it is. Services refuse it if the request names anyone else. */
export function whoseSession(
  { profiles, conversations }: Owners,
  { sessionId, ...named }: z.infer<typeof sessionFields>,
) {
  const owner = sessionId === undefined ? {} : profiles.of(conversations.get(sessionId));
  return { ...profiles.keyOf({ ...owner, ...named }), sessionId };
}
