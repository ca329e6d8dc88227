import { OpenAPIHono, z } from '@hono/zod-openapi';
import { errorSchema } from '../../features/conversations/views.ts';
import { DEFAULT_USER_ID, userIdSchema } from '../../features/profiles/profiles.ts';
import type { PairKey } from '../../features/profiles/sql/pairs.ts';
import type { Core } from '../../open-core.ts';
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

/** Whose data a request is about. A route takes them in its JSON body if it has one, and otherwise in its query. */
export const pairFields = z.object({
  personaKey: z.string().min(1).optional().describe('By default, the persona that was last switched to'),
  userId: userIdSchema.optional().describe(`By default, ${DEFAULT_USER_ID}`),
});

export function pairKeyOf(core: Core, { personaKey, userId }: Partial<PairKey>): PairKey {
  return { personaKey: personaKey ?? core.preferences.read().personaKey, userId: userId ?? DEFAULT_USER_ID };
}
