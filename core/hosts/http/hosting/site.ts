import { Hono, type MiddlewareHandler } from 'hono';
import { RapportError } from '../../../platform/errors.ts';
import { respondWithFailure } from '../failures.ts';
import { rendererFiles, rendererFolder } from './renderer-files.ts';
import { securityHeaders } from './security-headers.ts';

export type Site = (request: Request) => Response | Promise<Response>;

/** The whole app, API and page, as every host serves it. A host that opens a port passes a `guard`. */
export function createSite(api: Site, guard?: MiddlewareHandler): Site {
  const app = new Hono();
  app.use(securityHeaders);
  if (guard) app.use(guard);
  app.all('/api/*', ({ req }) => api(req.raw));
  app.get('*', rendererFiles(rendererFolder()));
  app.all('*', ({ req }) => {
    throw new RapportError('NOT_FOUND', `There is no route ${req.method} ${req.path}. See /api/docs.`);
  });
  app.onError(respondWithFailure);
  return (request) => app.fetch(request);
}
