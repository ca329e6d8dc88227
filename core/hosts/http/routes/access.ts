import { createRoute, z } from '@hono/zod-openapi';
import type { Core } from '../../../open-core.ts';
import { errorSchema } from '../../../platform/errors.ts';
import { body, responds, routes } from '../../../platform/http/route.ts';
import type { Access, AccessView } from '../hosting/access.ts';

const tags = ['Access'];
const choiceSchema = z.object({
  enabled: z.boolean(),
  port: z.int().min(0).max(65_535).describe('0 picks a free one, which is then kept'),
});

export const accessSchema = choiceSchema.extend({
  switchable: z.boolean().describe('False under `rapport serve`, which is always on'),
  url: z.string().nullable().describe('The origin, while the server is listening'),
  token: z.string().nullable(),
  failure: errorSchema.nullable().describe('Why the server is enabled and yet not listening'),
}) satisfies z.ZodType<AccessView>;

const read = createRoute({
  method: 'get',
  path: '/access',
  tags,
  summary: 'Whether this API is served on a port, its address and its token',
  responses: responds(accessSchema),
});

const change = createRoute({
  method: 'patch',
  path: '/access',
  tags,
  summary: "Switch the desktop app's server on or off, or move it to another port",
  request: { body: body(choiceSchema.partial().strict()) },
  responses: responds(accessSchema),
});

const replaceToken = createRoute({
  method: 'post',
  path: '/access/token',
  tags,
  summary: 'Replace the token. The old one stops working, and every other connection is ended',
  responses: responds(accessSchema),
});

export function accessRoutes({ events }: Core, access: Access) {
  async function viewAfter(change: Promise<void>): Promise<AccessView> {
    await change;
    events.changed('access');
    return access.view();
  }
  return routes()
    .openapi(read, async (context) => context.json(await access.view(), 200))
    .openapi(change, async (context) => context.json(await viewAfter(access.change(context.req.valid('json'))), 200))
    .openapi(replaceToken, async (context) => context.json(await viewAfter(access.replaceToken()), 200));
}
