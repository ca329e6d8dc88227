import { createRoute, z } from '@hono/zod-openapi';
import { STANCES } from '../../models/small/reading.ts';
import { body, flag, idParameter, OK, okSchema, pageSize, responds, routes } from '../../platform/http/route.ts';
import type { Messages, Owners } from '../conversations/index.ts';
import { messageView, messageViewSchema, ownerFields, searchHitSchema, sessionOf } from '../conversations/index.ts';
import { pairFields } from '../profiles/index.ts';
import type { Relationships } from '../relationship/index.ts';
import { explanationSchema } from './explanation.ts';
import type { Transcript } from './open-transcript.ts';
import { messagePageSchema } from './page.ts';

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

const undoLength = createRoute({
  method: 'delete',
  path: '/messages/{id}/length',
  tags,
  summary: 'Undo the change of reply length that a message asked for',
  request: { params },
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

const removeConversation = createRoute({
  method: 'delete',
  path: '/sessions/{id}',
  tags: ['Conversations'],
  summary: 'Delete a conversation and all text derived from it; with `rewind`, its effect on the relationship too',
  request: { params: idParameter, query: ownerFields.extend({ rewind: flag }) },
  responses: responds(okSchema),
});

const anchor = z.string().optional().describe("A message's id");

const page = createRoute({
  method: 'get',
  path: '/session/messages',
  tags: ['Conversations'],
  summary: 'A page of the selected branch: its end, or the messages before, after or around one',
  request: {
    query: ownerFields.extend({
      sessionId: z.string(),
      limit: pageSize(100),
      before: anchor,
      after: anchor,
      around: anchor,
    }),
  },
  responses: responds(messagePageSchema),
});

export function transcriptRoutes(
  parts: Owners & { messages: Messages; transcript: Transcript; relationships: Relationships },
) {
  const { messages, transcript, profiles, relationships } = parts;
  const { rewind } = transcript;
  return routes()
    .openapi(page, (context) => {
      const { sessionId, personaKey, userId, ...request } = context.req.valid('query');
      return context.json(transcript.page(sessionOf(parts, sessionId, { personaKey, userId }), request), 200);
    })
    .openapi(removeConversation, async (context) => {
      const query = context.req.valid('query');
      await rewind.deleteConversation(sessionOf(parts, context.req.valid('param').id, query), query);
      return context.json(OK, 200);
    })
    .openapi(search, async (context) => {
      const { query, limit, before, ...named } = context.req.valid('query');
      const hits = await messages.search(profiles.look(named), query, limit, before);
      return context.json({ hits }, 200);
    })
    .openapi(read, (context) => context.json(messageView(messages.get(context.req.valid('param').id)), 200))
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
    .openapi(explanation, (context) => context.json(transcript.explain(context.req.valid('param').id), 200))
    .openapi(stance, (context) => {
      const message = messages.get(context.req.valid('param').id);
      relationships.correctStance(profiles.of(message), message, context.req.valid('json').stance);
      return context.json(OK, 200);
    })
    .openapi(undoLength, (context) => {
      parts.conversations.replySettings.undoLengthAskedIn(messages.get(context.req.valid('param').id));
      return context.json(OK, 200);
    })
    .openapi(rating, (context) => {
      messages.rate(context.req.valid('param').id, context.req.valid('json').rating);
      return context.json(OK, 200);
    });
}
