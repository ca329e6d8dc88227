import { createRoute, z } from '@hono/zod-openapi';
import {
  body,
  idParameter,
  nextOffset,
  OK,
  okSchema,
  pageFields,
  pageOf,
  pageSize,
  responds,
  routes,
} from '../../platform/http/route.ts';
import { pairFields } from '../profiles/index.ts';
import type { Owners } from './conversations.ts';
import { ownerFields, sessionOf } from './conversations.ts';
import { replySettingsSchema } from './rules/reply-settings.ts';
import { sessionViewSchema } from './views.ts';

const RECENT_SESSIONS = 20;
const tags = ['Conversations'];
const title = z.string().trim().min(1).max(200);
const sessions = z.array(sessionViewSchema);

const recent = createRoute({
  method: 'get',
  path: '/sessions',
  tags,
  summary: 'The conversations that were used most recently',
  request: { query: pairFields },
  responses: responds(z.object({ sessions })),
});

const all = createRoute({
  method: 'get',
  path: '/sessions/all',
  tags,
  summary: 'Every conversation, a page at a time',
  request: { query: pairFields.extend({ ...pageFields.shape, limit: pageSize(200) }) },
  responses: responds(z.object({ sessions, nextOffset })),
});

const create = createRoute({
  method: 'post',
  path: '/sessions/create',
  tags,
  summary: "Start a conversation, with the persona's greeting if `greet` is set",
  request: {
    body: { ...body(pairFields.extend({ title: title.optional(), greet: z.boolean().optional() })), required: false },
  },
  responses: responds(sessionViewSchema.extend({ sessionId: z.string() })),
});

const rename = createRoute({
  method: 'patch',
  path: '/sessions/{id}',
  tags,
  summary: 'Rename a conversation',
  request: { params: idParameter, body: body(ownerFields.extend({ title })) },
  responses: responds(sessionViewSchema),
});

const draft = createRoute({
  method: 'put',
  path: '/sessions/{id}/draft',
  tags,
  summary: 'Keep what has been typed and not yet sent. It may be longer than a message',
  request: { params: idParameter, body: body(ownerFields.extend({ text: z.string().max(1_000_000) })) },
  responses: responds(okSchema),
});

const readReplySettings = createRoute({
  method: 'get',
  path: '/reply-settings',
  tags,
  summary: 'How a companion replies to a user',
  request: { query: pairFields },
  responses: responds(replySettingsSchema),
});

const updateReplySettings = createRoute({
  method: 'patch',
  path: '/reply-settings',
  tags,
  summary: 'Change the length, temperature, thought or language of its replies',
  request: { body: body(pairFields.extend(replySettingsSchema.partial().shape)) },
  responses: responds(replySettingsSchema),
});

export function sessionRoutes(owners: Owners) {
  const { conversations, profiles } = owners;
  return routes()
    .openapi(readReplySettings, (context) =>
      context.json(conversations.replySettings.read(profiles.look(context.req.valid('query'))), 200),
    )
    .openapi(updateReplySettings, (context) => {
      const request = context.req.valid('json');
      return context.json(conversations.replySettings.update(profiles.meet(request), request), 200);
    })
    .openapi(recent, (context) => {
      const pair = profiles.look(context.req.valid('query'));
      return context.json({ sessions: conversations.list(pair, RECENT_SESSIONS) }, 200);
    })
    .openapi(all, (context) => {
      const query = context.req.valid('query');
      const pair = profiles.look(query);
      const [sessions, nextOffset] = pageOf(query, ({ limit, offset }) => conversations.list(pair, limit, offset));
      return context.json({ sessions, nextOffset }, 200);
    })
    .openapi(create, (context) => {
      const { title, greet, ...named } = context.req.valid('json');
      const session = conversations.view(conversations.create(profiles.meet(named), { title, greet }));
      return context.json({ ...session, sessionId: session.id }, 200);
    })
    .openapi(rename, (context) => {
      const { title, ...named } = context.req.valid('json');
      return context.json(conversations.rename(sessionOf(owners, context.req.valid('param').id, named), title), 200);
    })
    .openapi(draft, (context) => {
      const { text, ...named } = context.req.valid('json');
      conversations.saveDraft(sessionOf(owners, context.req.valid('param').id, named), text);
      return context.json(OK, 200);
    });
}
