import type { OpenAPIHono, RouteConfig } from '@hono/zod-openapi';
import { Hono, type HonoRequest } from 'hono';
import { bodyLimit } from 'hono/body-limit';
import { except } from 'hono/combine';
import { IMPORT_PATH } from '../../features/transfer/routes.ts';
import { RapportError } from '../../platform/errors.ts';
import { respondWithFailure } from './failures.ts';
import { checkJsonRequest, refuseMisspeltOwner } from './json-request.ts';

const MAX_BODY_MB = 25;

/** What `createRoute` was told about each route of a group. */
export function routeTable({ openAPIRegistry }: OpenAPIHono): RouteConfig[] {
  return openAPIRegistry.definitions.flatMap((definition) => (definition.type === 'route' ? [definition.route] : []));
}

function refuseLargeBody(): never {
  throw new RapportError('TOO_LARGE', `A request body can be at most ${MAX_BODY_MB} MB.`);
}

/** Puts routes under `/api`, behind the checks that every body gets. Any other path gets the error of `otherwise`. */
export function mountRoutes(routes: OpenAPIHono, otherwise: (request: HonoRequest) => RapportError): Hono {
  const app = new Hono().basePath('/api');
  app.use(except(`/api${IMPORT_PATH}`, bodyLimit({ maxSize: MAX_BODY_MB * 2 ** 20, onError: refuseLargeBody })));
  app.use(({ req }, next) => {
    refuseMisspeltOwner(Object.keys(req.query()));
    return next();
  });
  for (const route of routeTable(routes).filter(({ request }) => request?.body?.content['application/json'])) {
    app.on(route.method, route.path.replace(/\{(\w+)\}/g, ':$1'), checkJsonRequest(route));
  }
  app.route('/', routes);
  app.all('*', ({ req }) => {
    throw otherwise(req);
  });
  return app.onError(respondWithFailure);
}
