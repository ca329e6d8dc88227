import { type RouteConfig, z } from '@hono/zod-openapi';
import type { MiddlewareHandler } from 'hono';
import { pairFields } from '../../features/profiles/index.ts';
import { checkDepth } from '../../features/transfer/index.ts';
import { RapportError } from '../../platform/errors.ts';

const OWNER_FIELDS = ['personaKey', 'userId', 'sessionId'];

const lettersOf = (name: string) => name.replace(/[-_]/g, '').toLowerCase();

/** Other unknown fields are ignored. If `user_id` were, the request would read or change the default user's data. */
export function refuseMisspeltOwner(names: string[]): void {
  for (const name of names) {
    const meant = OWNER_FIELDS.find((field) => field !== name && lettersOf(field) === lettersOf(name));
    if (meant) throw new RapportError('INVALID_ARGUMENT', `${name} must be spelled ${meant}.`);
  }
}

const unreadable = (cause: string) => new RapportError('INVALID_ARGUMENT', `The request could not be read. ${cause}`);

/** A lenient decoder would store the user's text with its bad bytes replaced. */
function decode(bytes: ArrayBuffer): string {
  try {
    return new TextDecoder('utf-8', { fatal: true }).decode(bytes);
  } catch {
    throw unreadable('The body is not valid UTF-8. Encode it as UTF-8 and send it again.');
  }
}

/** JSON that cannot be parsed has none, and the route's own check names that fault. */
function fieldsIn(text: string): string[] {
  try {
    return Object.keys(JSON.parse(text));
  } catch {
    return [];
  }
}

/** What a schema cannot check about a request with a JSON body, or would crash on. */
export function checkJsonRequest({ request }: RouteConfig): MiddlewareHandler {
  const queried = request?.query instanceof z.ZodObject ? request.query.shape : {};
  const bodyFields = Object.keys(pairFields.shape).filter((name) => !(name in queried));
  return async ({ req }, next) => {
    // If it were ignored, the request would change the default user's data.
    const misplaced = bodyFields.find((name) => req.query(name) !== undefined);
    if (misplaced) {
      throw new RapportError('INVALID_ARGUMENT', `${misplaced} belongs in this route's JSON body, not in its query.`);
    }
    if (req.header('content-type')?.toLowerCase().includes('json')) {
      const text = decode(await req.arrayBuffer());
      checkDepth(text);
      if (text.trimStart().startsWith('{')) refuseMisspeltOwner(fieldsIn(text));
      // Many clients name JSON as the content type even when they leave an optional body out.
      if (text === '' && !request?.body?.required) req.raw = new Request(req.url, { method: req.method });
    }
    await next();
  };
}
