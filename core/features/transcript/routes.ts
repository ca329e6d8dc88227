import { createRoute, z } from '@hono/zod-openapi';
import { STANCES } from '../../models/small/reading.ts';
import type { Core } from '../../open-core.ts';
import {
  body,
  flag,
  idParameter,
  OK,
  okSchema,
  pageSize,
  pairFields,
  pairKeyOf,
  responds,
  routes,
} from '../../platform/http/route.ts';
import { respondsWithTurn, storedTurnResponse } from '../../turn/turn-response.ts';
import { turnSchema } from '../../turn/turn-result.ts';
import { messageView, messageViewSchema, searchHitSchema } from '../conversations/views.ts';
import { explain } from './explain.ts';
import { explanationSchema } from './explanation.ts';

const tags = ['Messages'];
const params = idParameter;

const search = createRoute({
  method: 'get',
  path: '/messages',
  tags,
  summary: 'Messages that hold every word of the query, in all conversations, newest first',
  request: {
    query: pairFields.extend({ query: z.string().max(500), limit: pageSize(50), before: z.string().optional() }),
  },
  responses: responds(z.object({ hits: z.array(searchHitSchema) })),
});

const read = createRoute({
  method: 'get',
  path: '/messages/{id}',
  tags,
  summary: 'One message, on any branch',
  request: { params },
  responses: responds(messageViewSchema),
});

const regenerate = createRoute({
  method: 'post',
  path: '/messages/{id}/regenerate',
  tags,
  summary: "Write another reply beside this one, or a reply to this message of the user's",
  request: { params },
  responses: respondsWithTurn(turnSchema),
});

const edit = createRoute({
  method: 'post',
  path: '/messages/{id}/edit',
  tags,
  summary: 'Fork at a message with new words and select the fork. Nothing is generated',
  request: { params, body: body(z.object({ text: z.string() })) },
  responses: responds(messageViewSchema),
});

const select = createRoute({
  method: 'post',
  path: '/messages/{id}/select',
  tags,
  summary: 'Switch to the branch that holds a message',
  request: { params },
  responses: responds(okSchema),
});

const remove = createRoute({
  method: 'delete',
  path: '/messages/{id}',
  tags,
  summary: 'Delete a message, its replies and all text derived from them; with `rewind`, undo its effect too',
  request: { params, query: z.object({ rewind: flag }) },
  responses: responds(okSchema),
});

const quoting = createRoute({
  method: 'get',
  path: '/messages/{id}/quoting',
  tags,
  summary: 'Later replies that seem to quote a message, to offer for deletion with it',
  request: { params },
  responses: responds(z.object({ messages: z.array(messageViewSchema) })),
});

const explanation = createRoute({
  method: 'get',
  path: '/messages/{id}/explanation',
  tags,
  summary: 'Why a reply is as it is',
  request: { params },
  responses: responds(explanationSchema),
});

const stance = createRoute({
  method: 'put',
  path: '/messages/{id}/stance',
  tags,
  summary: "Say how a user's message was meant, and replay. Null returns to how it was read",
  request: { params, body: body(z.object({ stance: z.enum(STANCES).nullable() })) },
  responses: responds(okSchema),
});

const rating = createRoute({
  method: 'put',
  path: '/messages/{id}/rating',
  tags,
  summary: 'Rate a reply up or down, or with null take the rating back',
  request: { params, body: body(messageViewSchema.pick({ rating: true })) },
  responses: responds(okSchema),
});

export function messageRoutes(core: Core) {
  const { messages, rewind, participants } = core;
  return routes()
    .openapi(search, async (context) => {
      const { query, limit, before, ...named } = context.req.valid('query');
      const hits = await messages.search(participants.look(pairKeyOf(core, named)), query, limit, before);
      return context.json({ hits }, 200);
    })
    .openapi(read, (context) => context.json(messageView(messages.get(context.req.valid('param').id)), 200))
    .openapi(regenerate, (context) =>
      storedTurnResponse(context, core.approvals, (listener) =>
        core.turns.regenerate(context.req.valid('param').id, listener),
      ),
    )
    .openapi(edit, async (context) =>
      context.json(messageView(await rewind.edit(context.req.valid('param').id, context.req.valid('json').text)), 200),
    )
    .openapi(select, async (context) => {
      await rewind.select(context.req.valid('param').id);
      return context.json(OK, 200);
    })
    .openapi(remove, async (context) => {
      await rewind.deleteMessage(context.req.valid('param').id, context.req.valid('query'));
      return context.json(OK, 200);
    })
    .openapi(quoting, (context) => context.json({ messages: messages.quoting(context.req.valid('param').id) }, 200))
    .openapi(explanation, (context) => context.json(explain(core, context.req.valid('param').id), 200))
    .openapi(stance, (context) => {
      const message = messages.get(context.req.valid('param').id);
      core.relationships.correctStance(participants.of(message), message, context.req.valid('json').stance);
      return context.json(OK, 200);
    })
    .openapi(rating, (context) => {
      messages.rate(context.req.valid('param').id, context.req.valid('json').rating);
      return context.json(OK, 200);
    });
}
