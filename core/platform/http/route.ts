import { randomBytes } from 'node:crypto';
import { OpenAPIHono, z } from '@hono/zod-openapi';
import { errorSchema } from '../errors.ts';
import { invalid } from '../validate.ts';

export const failureSchema = z.object({ error: errorSchema });
export const okSchema = z.object({ ok: z.literal(true) });
export const OK = { ok: true } as const;

/** A group of routes. Input that fails its schema becomes a `RapportError` that names each field. */
export function routes(): OpenAPIHono {
  return new OpenAPIHono({
    defaultHook: (result) => {
      if (!result.success) throw invalid(result.error.issues, { name: 'The request' });
    },
  });
}

export function body<Schema extends z.ZodType>(schema: Schema) {
  return { required: true, content: { 'application/json': { schema } } };
}

export const FAILURE = { description: 'A failure', content: { 'application/json': { schema: failureSchema } } };

export function responds<Schema extends z.ZodType>(schema: Schema) {
  return { 200: { description: 'Success', content: { 'application/json': { schema } } }, default: FAILURE };
}

/** A body that is sent or answered as it is, not as JSON. */
export function bytes(...mediaTypes: string[]) {
  return Object.fromEntries(mediaTypes.map((mediaType) => [mediaType, {}]));
}

export function respondsWithFile(description: string, ...mediaTypes: string[]) {
  return { 200: { description, content: bytes(...mediaTypes) }, default: FAILURE };
}

export const idParameter = z.object({ id: z.string() });
export const numberParameter = z.object({ id: z.coerce.number<string>().int() });
export const flag = z.stringbool().default(false);

export function pageSize(usual: number, most = 500) {
  return z.coerce.number<string>().int().min(1).max(most).default(usual).describe('The most items in a page');
}

export const pageFields = z.object({
  limit: pageSize(100),
  offset: z.coerce.number<string>().int().min(0).default(0).describe('The `nextOffset` of the page before'),
});
export const nextOffset = z.int().nullable().describe('The `offset` of the next page, or null on the last');

/** Reads one item past the page, to tell whether another page follows. */
export function pageOf<Item>(
  { limit, offset }: { limit: number; offset: number },
  read: (page: { limit: number; offset: number }) => Item[],
): [items: Item[], nextOffset: number | null] {
  const found = read({ limit: limit + 1, offset });
  return [found.slice(0, limit), found.length > limit ? offset + limit : null];
}

export const newToken = (): string => randomBytes(32).toString('base64url');
