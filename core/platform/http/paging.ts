import { z } from '@hono/zod-openapi';
import { pageSize, pairFields } from './route.ts';

export const pageFields = z.object({
  limit: pageSize(100),
  offset: z.coerce.number<string>().int().min(0).default(0).describe('The `nextOffset` of the page before'),
});
export const pagedQuery = pairFields.extend(pageFields.shape);
export const nextOffset = z.int().nullable().describe('The `offset` of the next page, or null on the last');

/** Reads one item past the page, to tell whether another page follows. */
export function pageOf<Item>(
  { limit, offset }: { limit: number; offset: number },
  read: (page: { limit: number; offset: number }) => Item[],
): [items: Item[], nextOffset: number | null] {
  const found = read({ limit: limit + 1, offset });
  return [found.slice(0, limit), found.length > limit ? offset + limit : null];
}
