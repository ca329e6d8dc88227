import { createRoute, z } from '@hono/zod-openapi';
import { bytes, respondsWithFile, routes } from '../../../platform/http/route.ts';
import type { Personas, PersonaTables } from '../../personas/index.ts';
import { CARD_FORMATS, exportCard } from '../cards/export-card.ts';

const MEDIA_TYPES = { png: 'image/png', json: 'application/json' } as const;

const card = createRoute({
  method: 'post',
  path: '/identities/{key}/card',
  tags: ['Personas'],
  summary: 'A persona as a character card. The body may be the raw bytes of a PNG, to show if the avatar is not one',
  request: {
    params: z.object({ key: z.string() }),
    query: z.object({ format: z.enum(CARD_FORMATS).default('png') }),
    body: { content: bytes(MEDIA_TYPES.png) },
  },
  responses: respondsWithFile('The card', ...Object.values(MEDIA_TYPES)),
});

export function cardRoutes({ store, personas }: { store: PersonaTables; personas: Personas }) {
  return routes().openapi(card, async (context) => {
    const { format } = context.req.valid('query');
    const portrait = new Uint8Array(await context.req.arrayBuffer());
    const { persona } = personas.get(context.req.valid('param').key);
    const fileName = encodeURIComponent(`${persona.name.toWellFormed()}.${format}`);
    return context.body(new Uint8Array(exportCard(store, persona, format, portrait)), 200, {
      'content-type': MEDIA_TYPES[format],
      'content-disposition': `attachment; filename*=UTF-8''${fileName}`,
    });
  });
}
