import { createRoute, z } from '@hono/zod-openapi';
import { body, responds, routes } from '../../../platform/http/route.ts';
import type { PairKey, Profiles } from '../../profiles/index.ts';
import { pairFields } from '../../profiles/index.ts';
import type { Memory } from '../open-memory.ts';
import { categoriesSchema } from '../rules/categories.ts';
import { categoryListSchema, memoryStatusSchema } from '../views.ts';

const tags = ['Memory'];

const status = createRoute({
  method: 'get',
  path: '/memory/status',
  tags,
  summary: 'Whether remembering is paused, and how many messages wait for extraction or indexing',
  request: { query: pairFields },
  responses: responds(memoryStatusSchema),
});

const pause = createRoute({
  method: 'patch',
  path: '/memory/status',
  tags,
  summary: 'Pause or resume remembering. What is said during a pause is never learned from or recalled',
  request: { body: body(pairFields.extend({ paused: z.boolean() })) },
  responses: responds(memoryStatusSchema),
});

const consolidate = createRoute({
  method: 'post',
  path: '/memory/consolidate',
  tags,
  summary: 'Learn from the waiting messages now, failed ones too. It answers when that is over',
  request: { body: { ...body(pairFields), required: false } },
  responses: responds(memoryStatusSchema),
});

const readCategories = createRoute({
  method: 'get',
  path: '/memory/categories',
  tags,
  summary: 'The categories, with the number of facts in each',
  request: { query: pairFields },
  responses: responds(categoryListSchema),
});

const replaceCategories = createRoute({
  method: 'put',
  path: '/memory/categories',
  tags,
  summary:
    'Replace the categories (name to description) for everyone; null restores the defaults. Facts of a dropped one move to misc',
  request: { body: body(pairFields.extend({ categories: categoriesSchema.nullable() })) },
  responses: responds(categoryListSchema),
});

export function memorySettingRoutes({ memory, profiles }: { memory: Memory; profiles: Profiles }) {
  function categoryList(named: Partial<PairKey>) {
    const counts = memory.facts.countByCategory(profiles.look(named));
    const entries = Object.entries(memory.categories.list());
    return { categories: entries.map(([name, description]) => ({ name, description, count: counts.get(name) ?? 0 })) };
  }

  return routes()
    .openapi(status, (context) => context.json(memory.status(profiles.look(context.req.valid('query'))), 200))
    .openapi(pause, (context) => {
      const { paused, ...named } = context.req.valid('json');
      const pair = profiles.meet(named);
      memory.setPaused(pair, paused);
      return context.json(memory.status(pair), 200);
    })
    .openapi(consolidate, async (context) => {
      const pair = profiles.look(context.req.valid('json'));
      await memory.consolidate(pair);
      return context.json(memory.status(pair), 200);
    })
    .openapi(readCategories, (context) => context.json(categoryList(context.req.valid('query')), 200))
    .openapi(replaceCategories, (context) => {
      const { categories, ...named } = context.req.valid('json');
      memory.categories.set(categories);
      return context.json(categoryList(named), 200);
    });
}
