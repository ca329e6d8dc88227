import { createRoute, z } from '@hono/zod-openapi';
import { body, OK, okSchema, responds, routes } from '../../../platform/http/route.ts';
import { comparisonRequestSchema, comparisonSchema } from '../comparison-shapes.ts';
import type { ComparisonParts, Comparisons } from '../comparisons.ts';

const tags = ['Gym'];
const path = '/gym/comparison';

const read = createRoute({
  method: 'get',
  path,
  tags,
  summary: 'The latest comparison of models, with every graded task. Null if there has been none',
  responses: responds(z.object({ comparison: comparisonSchema.nullable() })),
});

const start = createRoute({
  method: 'post',
  path,
  tags,
  summary: 'Give several models the same tasks. Progress comes as events',
  request: { body: body(comparisonRequestSchema) },
  responses: responds(z.object({ comparison: comparisonSchema })),
});

const stop = createRoute({
  method: 'post',
  path: `${path}/stop`,
  tags,
  summary: 'Stop the comparison, keeping what has been graded',
  responses: responds(okSchema),
});

export function comparisonRoutes(parts: ComparisonParts) {
  let loading: Promise<Comparisons> | undefined;
  const load = () => (loading ??= import('../comparisons.ts').then((module) => new module.Comparisons(parts)));
  return routes()
    .openapi(read, async (context) => context.json({ comparison: (await load()).latest }, 200))
    .openapi(start, async (context) =>
      context.json({ comparison: await (await load()).start(context.req.valid('json')) }, 200),
    )
    .openapi(stop, async (context) => {
      await (await load()).stop();
      return context.json(OK, 200);
    });
}
