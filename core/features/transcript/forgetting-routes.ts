import { createRoute, z } from '@hono/zod-openapi';
import { body, responds, routes } from '../../platform/http/route.ts';
import { mentionSchema, sourceSchema } from '../memory/index.ts';
import type { Forgetting } from './forgetting.ts';

const tags = ['Memory'];
const ids = z.array(z.string()).min(1).max(10_000);

const mentions = createRoute({
  method: 'post',
  path: '/memories/mentions',
  tags,
  summary: 'All that seems to mention some facts, by their words or their meaning',
  request: { body: body(z.object({ ids })) },
  responses: responds(z.object({ mentions: z.array(mentionSchema) })),
});

const forget = createRoute({
  method: 'post',
  path: '/memories/forget',
  tags,
  summary:
    'Forget facts, in the backups too. Messages that tell them and are not erased are no longer used, and are returned',
  request: { body: body(z.object({ ids, erase: z.array(z.string()).optional().describe('Ids of their mentions') })) },
  responses: responds(z.object({ sources: z.array(sourceSchema) })),
});

export function forgettingRoutes(forgetting: Forgetting) {
  return routes()
    .openapi(mentions, async (context) =>
      context.json({ mentions: await forgetting.mentions(context.req.valid('json').ids) }, 200),
    )
    .openapi(forget, async (context) => {
      const { ids, erase = [] } = context.req.valid('json');
      return context.json({ sources: await forgetting.forget(ids, erase) }, 200);
    });
}
