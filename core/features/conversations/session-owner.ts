import { z } from '@hono/zod-openapi';
import type { Core } from '../../open-core.ts';
import { notFound } from '../../platform/errors.ts';
import { pairFields, pairKeyOf } from '../../platform/http/route.ts';
import { userIdSchema } from '../profiles/profiles.ts';

const CHECKED = 'If given, the conversation must be theirs';

export const ownerFields = z.object({
  personaKey: z.string().min(1).optional().describe(CHECKED),
  userId: userIdSchema.optional().describe(CHECKED),
});

/** Gives back the id of a conversation, unless the request names a persona or user whose it is not. */
export function sessionOf(core: Core, id: string, named: z.infer<typeof ownerFields>): string {
  const owner = core.participants.of(core.conversations.get(id));
  const { personaKey = owner.personaKey, userId = owner.userId } = named;
  if (core.participants.look({ personaKey, userId }).id !== owner.id) {
    throw notFound('conversation of this persona and user', id);
  }
  return id;
}

export const sessionFields = pairFields.extend({ sessionId: z.string().optional() });

/** A conversation's id is enough to say whose it is. Services refuse it if the request names anyone else. */
export function whoseSession(core: Core, { sessionId, ...named }: z.infer<typeof sessionFields>) {
  const owner = sessionId === undefined ? {} : core.participants.of(core.conversations.get(sessionId));
  return { ...pairKeyOf(core, { ...owner, ...named }), sessionId };
}
