import { createRoute, type OpenAPIHono, z } from '@hono/zod-openapi';
import { FAILURE, responds, routes } from '../../../platform/http/route.ts';
import { type Access, USUAL_PORT } from '../hosting/access.ts';
import { LOOPBACK_ADDRESS } from '../hosting/guard.ts';
import { routeTable } from '../mount.ts';
import { describeApi } from '../openapi/document.ts';

const tags = ['Status'];

const description = createRoute({
  method: 'get',
  path: '/openapi.json',
  tags,
  summary: 'This API, described in OpenAPI 3.1',
  responses: responds(z.looseObject({ openapi: z.string() })),
});

const page = createRoute({
  method: 'get',
  path: '/docs',
  tags,
  summary: 'The reference page, for a browser',
  responses: { 302: { description: 'A redirect to the page' }, default: FAILURE },
});

/** `all` is read on each request, so it may come to hold these routes too. */
export function referenceRoutes(all: OpenAPIHono, access?: Access) {
  return routes()
    .openapi(description, async (context) => {
      const url = (await access?.view())?.url ?? `http://${LOOPBACK_ADDRESS}:${USUAL_PORT}`;
      return context.json(describeApi(routeTable(all), url), 200);
    })
    .openapi(page, (context) => context.redirect('/reference.html'));
}
