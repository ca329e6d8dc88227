import { createRoute, z } from '@hono/zod-openapi';
import { body, idParameter, nextOffset, pageFields, pageOf, responds, routes } from '../../../platform/http/route.ts';
import type { Profiles } from '../../profiles/index.ts';
import { pairFields } from '../../profiles/index.ts';
import type { Memory } from '../open-memory.ts';
import { episodeSchema, threadSchema } from '../views.ts';

const tags = ['Memory'];

const list = createRoute({
  method: 'get',
  path: '/narratives',
  tags,
  summary: "The storylines in a user's life, the one that moved last first",
  request: { query: pairFields.extend({ ...pageFields.shape, status: threadSchema.shape.status.optional() }) },
  responses: responds(z.object({ threads: z.array(threadSchema), nextOffset })),
});

const setStatus = createRoute({
  method: 'patch',
  path: '/narratives/{id}',
  tags,
  summary: "Set a thread's status, which holds until its next event",
  request: { params: idParameter, body: body(threadSchema.pick({ status: true })) },
  responses: responds(threadSchema),
});

const episodes = createRoute({
  method: 'get',
  path: '/memory/episodes',
  tags,
  summary: 'The key moments among the messages, newest first',
  request: { query: pairFields.extend({ ...pageFields.shape, type: episodeSchema.shape.type.optional() }) },
  responses: responds(z.object({ episodes: z.array(episodeSchema), nextOffset })),
});

export function narrativeRoutes({ memory, profiles }: { memory: Memory; profiles: Profiles }) {
  return routes()
    .openapi(list, (context) => {
      const query = context.req.valid('query');
      const pair = profiles.look(query);
      const [threads, nextOffset] = pageOf(query, (page) =>
        memory.threads.list(pair, { ...page, status: query.status }),
      );
      return context.json({ threads, nextOffset }, 200);
    })
    .openapi(setStatus, (context) =>
      context.json(memory.threads.setStatus(context.req.valid('param').id, context.req.valid('json').status), 200),
    )
    .openapi(episodes, (context) => {
      const query = context.req.valid('query');
      const pair = profiles.look(query);
      const [episodes, nextOffset] = pageOf(query, (page) => memory.episodes(pair, { ...page, type: query.type }));
      return context.json({ episodes, nextOffset }, 200);
    });
}
