import { existsSync } from 'node:fs';
import { readFile } from 'node:fs/promises';
import { join, resolve, sep } from 'node:path';
import { type Handler, Hono, type MiddlewareHandler } from 'hono';
import { getMimeType } from 'hono/utils/mime';
import { RapportError } from '../../../platform/errors.ts';
import { packagePath } from '../../../platform/locations.ts';
import { respondWithFailure } from '../failures.ts';
import { securityHeaders } from './guard.ts';

const PAGE = 'index.html';

export function rendererFolder(): string {
  return resolve(process.env.RAPPORT_RENDERER || packagePath('dist', 'renderer'));
}

export function isRendererBuilt(folder: string): boolean {
  return existsSync(join(folder, PAGE));
}

/** Serves the files inside `folder`, and nothing that an encoded separator or dot could reach outside it. */
export function rendererFiles(folder: string): Handler {
  return async ({ req }) => {
    const path = join(folder, req.path === '/' ? PAGE : req.path);
    const bytes = path.startsWith(folder + sep) ? await readFile(path).catch(() => undefined) : undefined;
    if (!bytes) {
      const unbuilt = `The app's page is not in ${folder}. Run npm run build.`;
      throw new RapportError('NOT_FOUND', isRendererBuilt(folder) ? `There is nothing at ${req.path}.` : unbuilt);
    }
    const headers = {
      'content-type': getMimeType(path) ?? 'application/octet-stream',
      // The bundler puts a hash of its contents in each asset's name.
      'cache-control': req.path.startsWith('/assets/') ? 'max-age=31536000, immutable' : 'no-cache',
    };
    return new Response(bytes, { headers });
  };
}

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
