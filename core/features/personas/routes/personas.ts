import { createRoute, z } from '@hono/zod-openapi';
import { body, nextOffset, OK, okSchema, pageFields, pageOf, responds, routes } from '../../../platform/http/route.ts';
import type { Personas } from '../personas.ts';
import { personaSchema } from '../rules/persona.ts';
import { identityOf, identitySchema, personaView, personaViewSchema } from '../views.ts';

const tags = ['Personas'];
const params = z.object({ key: z.string() });
/** The service checks it, so that an error spells each field as the request did. */
const personaBody = {
  required: true,
  description: 'Field names may also be in snake_case',
  content: { 'application/json': { schema: z.looseObject({}), 'x-described-by': personaSchema } },
};

const list = createRoute({
  method: 'get',
  path: '/identities',
  tags,
  summary: 'Every persona, and the key of the one that is in use',
  responses: responds(z.object({ identities: z.array(identitySchema), current: z.string() })),
});

const switchTo = createRoute({
  method: 'post',
  path: '/identities/switch',
  tags,
  summary: 'Choose the persona that requests without a personaKey are about',
  request: { body: body(z.object({ personaKey: z.string() })) },
  responses: responds(z.object({ current: z.string() })),
});

const create = createRoute({
  method: 'post',
  path: '/identities',
  tags,
  summary: 'Make a persona. A key that is taken gets a number',
  request: { body: personaBody },
  responses: responds(personaViewSchema),
});

const read = createRoute({
  method: 'get',
  path: '/identities/{key}',
  tags,
  summary: 'One persona, whole',
  request: { params },
  responses: responds(personaViewSchema),
});

const update = createRoute({
  method: 'put',
  path: '/identities/{key}',
  tags,
  summary: 'Save a new version of a persona',
  request: { params, body: personaBody },
  responses: responds(personaViewSchema),
});

const remove = createRoute({
  method: 'delete',
  path: '/identities/{key}',
  tags,
  summary: 'Delete a persona with its conversations, memories and relationships',
  request: { params },
  responses: responds(okSchema),
});

const versions = createRoute({
  method: 'get',
  path: '/identities/{key}/versions',
  tags,
  summary: "A persona's versions, newest first",
  request: { params, query: pageFields },
  responses: responds(z.object({ versions: z.array(personaViewSchema), nextOffset })),
});

const restore = createRoute({
  method: 'post',
  path: '/identities/{key}/restore',
  tags,
  summary: 'Save an earlier version as the newest, or a built-in persona as it is shipped',
  request: {
    params,
    body: body(
      z.object({ version: z.union([z.int(), z.literal('built-in')], { error: 'must be a number or "built-in"' }) }),
    ),
  },
  responses: responds(personaViewSchema),
});

interface Parts {
  personas: Personas;
  /** The key of the persona that is in use. */
  current(): string;
  choose(personaKey: string): void;
  deletePersona(key: string): Promise<void>;
}

export function identityRoutes({ personas, current, choose, deletePersona }: Parts) {
  return routes()
    .openapi(list, (context) => context.json({ identities: personas.list().map(identityOf), current: current() }, 200))
    .openapi(switchTo, (context) => {
      choose(context.req.valid('json').personaKey);
      return context.json({ current: current() }, 200);
    })
    .openapi(create, (context) => context.json(personaView(personas.create(context.req.valid('json'))), 200))
    .openapi(read, (context) => context.json(personaView(personas.get(context.req.valid('param').key)), 200))
    .openapi(update, (context) =>
      context.json(personaView(personas.update(context.req.valid('param').key, context.req.valid('json'))), 200),
    )
    .openapi(remove, async (context) => {
      await deletePersona(context.req.valid('param').key);
      return context.json(OK, 200);
    })
    .openapi(versions, (context) => {
      const all = personas.versions(context.req.valid('param').key);
      const [page, nextOffset] = pageOf(context.req.valid('query'), ({ limit, offset }) =>
        all.slice(offset, offset + limit),
      );
      return context.json({ versions: page.map(personaView), nextOffset }, 200);
    })
    .openapi(restore, (context) =>
      context.json(
        personaView(personas.restore(context.req.valid('param').key, context.req.valid('json').version)),
        200,
      ),
    );
}
