import { createRoute } from '@hono/zod-openapi';
import { z } from 'zod';
import { body, responds, routes } from '../../platform/http/route.ts';
import type { Care } from './care.ts';
import { careViewSchema } from './care.ts';
import { REGION_CHOICES } from './rules/help-lines.ts';

const tags = ['Care'];

const read = createRoute({
  method: 'get',
  path: '/care',
  tags,
  summary: 'The region, and the help card that is shown there',
  request: { query: z.object({ language: z.string().optional() }) },
  responses: responds(careViewSchema),
});

const setRegion = createRoute({
  method: 'patch',
  path: '/care',
  tags,
  summary: 'Choose the region of the help card',
  request: { body: body(z.object({ region: z.enum(REGION_CHOICES) })) },
  responses: responds(careViewSchema),
});

export function careRoutes({ care }: { care: Care }) {
  return routes()
    .openapi(read, (context) => context.json(care.view(context.req.valid('query').language), 200))
    .openapi(setRegion, (context) => context.json(care.setRegion(context.req.valid('json').region), 200));
}
