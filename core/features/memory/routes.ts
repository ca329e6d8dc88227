import { createRoute, z } from '@hono/zod-openapi';
import { RapportError } from '../../platform/errors.ts';
import {
  body,
  flag,
  idParameter,
  nextOffset,
  pageFields,
  pageOf,
  responds,
  routes,
} from '../../platform/http/route.ts';
import type { Owners } from '../conversations/index.ts';
import { ownerFields, sessionOf } from '../conversations/index.ts';
import type { PairKey, Profiles } from '../profiles/index.ts';
import { pairFields } from '../profiles/index.ts';
import type { Memory } from './open-memory.ts';
import { MAX_RECALLED } from './recall.ts';
import { categoriesSchema } from './rules/categories.ts';
import { MEMORY_KINDS } from './rules/kinds.ts';
import {
  categoryListSchema,
  episodeSchema,
  factSchema,
  memorySchema,
  memoryStatusSchema,
  threadSchema,
  versionSchema,
} from './views.ts';

const tags = ['Memory'];
const category = z.string().min(1).optional();

const list = createRoute({
  method: 'get',
  path: '/memories',
  tags,
  summary:
    'The facts that hold (with `past`, those that ended or lapsed); or, with `query`, the best memories of any kind',
  request: {
    query: pairFields.extend({
      ...pageFields.shape,
      query: z.string().trim().optional().describe('What to recall'),
      kind: z.enum(MEMORY_KINDS).optional(),
      category,
      past: flag,
    }),
  },
  responses: responds(z.object({ memories: z.array(memorySchema), nextOffset })),
});

const add = createRoute({
  method: 'post',
  path: '/memories',
  tags,
  summary: 'Add a fact',
  request: { body: body(pairFields.extend({ text: z.string(), category })) },
  responses: responds(factSchema),
});

const learned = createRoute({
  method: 'get',
  path: '/sessions/{id}/memories',
  tags,
  summary:
    'The facts that were learned in a conversation, each with the message that told it and whether it changed one',
  request: { params: idParameter, query: ownerFields },
  responses: responds(z.object({ facts: z.array(factSchema.extend({ messageId: z.string(), updated: z.boolean() })) })),
});

const read = createRoute({
  method: 'get',
  path: '/memories/{id}',
  tags,
  summary: 'A fact with its versions, newest first, and the messages that each came from',
  request: { params: idParameter },
  responses: responds(factSchema.extend({ versions: z.array(versionSchema) })),
});

const edit = createRoute({
  method: 'patch',
  path: '/memories/{id}',
  tags,
  summary:
    "Reword a fact, which makes a new version; or move it, pin it, or share it with all of the user's companions",
  request: {
    params: idParameter,
    body: body(factSchema.pick({ text: true, category: true, pinned: true, shared: true }).partial()),
  },
  responses: responds(factSchema),
});

const undo = createRoute({
  method: 'post',
  path: '/memories/{id}/undo',
  tags,
  summary: "Take back a fact's newest version. Returns the one that holds again, if there is one",
  request: { params: idParameter },
  responses: responds(z.object({ fact: factSchema.nullable() })),
});

export function memoryRoutes(parts: Owners & { memory: Memory }) {
  const { memory, profiles } = parts;
  const { facts } = memory;

  async function find(
    request: z.output<typeof list.request.query>,
  ): Promise<[z.output<typeof memorySchema>[], number | null]> {
    const { query, kind, category, past, limit, offset } = request;
    const pair = profiles.look(request);
    if (!query && kind && kind !== 'fact') {
      throw new RapportError(
        'INVALID_ARGUMENT',
        `query is required when kind is ${kind}. Without one, facts are listed.`,
      );
    }
    if (!query)
      return pageOf(request, (page) =>
        facts.list(pair, { ...page, category, past }).map((fact) => ({ ...fact, kind: 'fact' })),
      );
    const recalled = await memory.recall(pair, query, {
      kind,
      category,
      limit: Math.min(offset + limit + 1, MAX_RECALLED),
    });
    const detailed = recalled
      .slice(offset)
      .map((item) => ({ ...(item.kind === 'fact' && facts.get(item.id)), ...item }));
    return pageOf(request, () => detailed);
  }

  return routes()
    .openapi(list, async (context) => {
      const [memories, nextOffset] = await find(context.req.valid('query'));
      return context.json({ memories, nextOffset }, 200);
    })
    .openapi(add, async (context) => {
      const { text, category, ...named } = context.req.valid('json');
      return context.json(await facts.add(profiles.meet(named), text, { category }), 200);
    })
    .openapi(learned, (context) => {
      const id = sessionOf(parts, context.req.valid('param').id, context.req.valid('query'));
      return context.json({ facts: facts.learnedIn(id) }, 200);
    })
    .openapi(read, (context) => {
      const { id } = context.req.valid('param');
      return context.json({ ...facts.get(id), versions: facts.versions(id) }, 200);
    })
    .openapi(edit, async (context) =>
      context.json(await facts.edit(context.req.valid('param').id, context.req.valid('json')), 200),
    )
    .openapi(undo, async (context) => context.json({ fact: await facts.undo(context.req.valid('param').id) }, 200));
}

const listThreads = createRoute({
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
    .openapi(listThreads, (context) => {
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
