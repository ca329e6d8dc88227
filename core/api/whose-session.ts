import { z } from '@hono/zod-openapi';
import type { Core } from '../open-core.ts';
import { pairFields, pairKeyOf } from './route.ts';

export const sessionFields = pairFields.extend({ sessionId: z.string().optional() });

/** A conversation's id is enough to say whose it is. Services refuse it if the request names anyone else. */
export function whoseSession(core: Core, { sessionId, ...named }: z.infer<typeof sessionFields>) {
  const owner = sessionId === undefined ? {} : core.participants.of(core.conversations.get(sessionId));
  return { ...pairKeyOf(core, { ...owner, ...named }), sessionId };
}
