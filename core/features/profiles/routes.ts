import { createRoute, z } from '@hono/zod-openapi';
import { body, OK, okSchema, responds, routes } from '../../platform/http/route.ts';
import type { Profiles } from './profiles.ts';
import { preferencesSchema, userIdSchema } from './profiles.ts';

const tags = ['Users'];
const userSchema = z.object({ id: z.string(), name: z.string().nullable() });
const params = z.object({ id: userIdSchema });
const named = body(z.object({ name: z.string().trim().min(1).max(100) }));

const list = createRoute({
  method: 'get',
  path: '/users',
  tags,
  summary: 'Every user profile',
  responses: responds(z.object({ users: z.array(userSchema) })),
});

const create = createRoute({
  method: 'post',
  path: '/users',
  tags,
  summary: 'Make a profile with a new id',
  request: { body: named },
  responses: responds(userSchema),
});

const rename = createRoute({
  method: 'put',
  path: '/users/{id}',
  tags,
  summary: 'Set the name by which companions know a user',
  request: { params, body: named },
  responses: responds(userSchema),
});

const remove = createRoute({
  method: 'delete',
  path: '/users/{id}',
  tags,
  summary: 'Delete a profile with its conversations, memories and relationships',
  request: { params },
  responses: responds(okSchema),
});

const readPreferences = createRoute({
  method: 'get',
  path: '/preferences',
  tags,
  summary: "The app's own choices",
  responses: responds(preferencesSchema),
});

const updatePreferences = createRoute({
  method: 'patch',
  path: '/preferences',
  tags,
  summary: 'Change the profile in use, the theme, the language, or whether the first run is over',
  request: { body: body(preferencesSchema.omit({ personaKey: true }).partial()) },
  responses: responds(preferencesSchema),
});

export function userRoutes(profiles: Profiles, deleteUser: (id: string) => Promise<void>) {
  return routes()
    .openapi(list, (context) => context.json({ users: profiles.users() }, 200))
    .openapi(create, (context) => context.json(profiles.saveUser(context.req.valid('json').name), 200))
    .openapi(rename, (context) =>
      context.json(profiles.saveUser(context.req.valid('json').name, context.req.valid('param').id), 200),
    )
    .openapi(remove, async (context) => {
      await deleteUser(context.req.valid('param').id);
      return context.json(OK, 200);
    })
    .openapi(readPreferences, (context) => context.json(profiles.preferences(), 200))
    .openapi(updatePreferences, (context) => context.json(profiles.updatePreferences(context.req.valid('json')), 200));
}
