import { createRoute, z } from '@hono/zod-openapi';
import { ownerFields, sessionFields, sessionOf, whoseSession } from '../features/conversations/session-owner.ts';
import { parsePersona } from '../features/personas/parse-persona.ts';
import { stateSchema } from '../features/tools/state/changes.ts';
import type { Core } from '../open-core.ts';
import { body, pairFields, pairKeyOf, responds, routes } from '../platform/http/route.ts';
import { MAX_MESSAGE_CHARACTERS } from '../platform/limits.ts';
import { temporaryTurn } from './temporary-chat.ts';
import { respondsWithTurn, storedTurnResponse, turnResponse } from './turn-response.ts';
import { replySchema, turnSchema } from './turn-result.ts';

const tags = ['Chat'];

const send = createRoute({
  method: 'post',
  path: '/chat',
  tags,
  summary: 'Send a message. Without a sessionId, the latest conversation goes on',
  request: { body: body(sessionFields.extend({ message: z.string(), state: stateSchema.optional() })) },
  responses: respondsWithTurn(turnSchema),
});

const stop = createRoute({
  method: 'post',
  path: '/chat/stop',
  tags,
  summary: 'Stop the reply that is being written, keeping what it has said',
  request: { body: body(ownerFields.extend({ sessionId: z.string() })) },
  responses: responds(z.object({ stopped: z.boolean() })),
});

const said = z.object({
  role: z.enum(['user', 'companion']),
  text: z
    .string()
    .min(1)
    .max(2 * MAX_MESSAGE_CHARACTERS),
});

const temporary = createRoute({
  method: 'post',
  path: '/chat/temporary',
  tags,
  summary: 'Chat without storing anything, with a stored persona or a draft. Hanging up stops the reply',
  request: {
    body: body(
      pairFields.extend({
        message: z.string(),
        history: z.array(said).default([]),
        draft: z.looseObject({}).optional(),
      }),
    ),
  },
  responses: respondsWithTurn(replySchema),
});

export function chatRoutes(core: Core) {
  return routes()
    .openapi(send, (context) => {
      const { message, state, ...named } = context.req.valid('json');
      const request = { ...whoseSession(core, named), text: message, state };
      return storedTurnResponse(context, core.approvals, (listener) => core.turns.send(request, listener));
    })
    .openapi(stop, async (context) => {
      const { sessionId, ...named } = context.req.valid('json');
      return context.json({ stopped: await core.turns.stop(sessionOf(core, sessionId, named)) }, 200);
    })
    .openapi(temporary, (context) => {
      const { message, history, draft, ...named } = context.req.valid('json');
      const chat = { ...pairKeyOf(core, named), history, text: message, draft: draft && parsePersona(draft) };
      const hangUp = new AbortController();
      const signal = AbortSignal.any([hangUp.signal, context.req.raw.signal]);
      return turnResponse(
        context,
        (listener) => temporaryTurn(core, chat, { ...listener, signal }),
        () => hangUp.abort(),
      );
    });
}
