import { createRoute, z } from '@hono/zod-openapi';
import type { Models } from '../../../models/open-models.ts';
import { notFound } from '../../../platform/errors.ts';
import { respondsWithResult, streamWork, wantsEvents } from '../../../platform/http/event-stream.ts';
import { body, bytes, idParameter, responds, respondsWithFile, routes } from '../../../platform/http/route.ts';
import { BUILT_IN_PERSONAS } from '../built-in/index.ts';
import { draftPersona } from '../draft-persona.ts';
import { parsePersona } from '../parse-persona.ts';
import { keepPicture } from '../pictures.ts';
import type { PersonaTables } from '../sql.ts';
import { PERSONA_TEMPLATES } from '../templates.ts';
import { keyedPersonaSchema } from '../views.ts';

const tags = ['Personas'];

const templates = createRoute({
  method: 'get',
  path: '/persona-templates',
  tags,
  summary: 'Starting points for a new persona, and the built-in personas as they are shipped',
  responses: responds(z.object({ templates: z.array(keyedPersonaSchema), builtIn: z.array(keyedPersonaSchema) })),
});

const drafted = z.object({ persona: keyedPersonaSchema });

const draft = createRoute({
  method: 'post',
  path: '/persona-drafts',
  tags,
  summary: 'Have the System 2 model write a persona from one line. Nothing is saved. Hanging up on a stream stops it',
  request: { body: body(z.object({ description: z.string().trim().min(1).max(1_000) })) },
  responses: respondsWithResult(drafted, [z.object({ type: z.literal('done'), turn: drafted })]),
});

const upload = createRoute({
  method: 'post',
  path: '/pictures',
  tags,
  summary: 'Store a picture for an avatar. The body is its raw bytes',
  request: { body: { required: true, content: bytes('image/*') } },
  responses: responds(z.object({ id: z.string() })),
});

const picture = createRoute({
  method: 'get',
  path: '/pictures/{id}',
  tags,
  summary: 'A stored picture',
  request: { params: idParameter },
  responses: respondsWithFile('The picture', 'image/*'),
});

/** What a persona is made from: templates, a model's draft, pictures. */
export function personaSourceRoutes({ store, models }: { store: PersonaTables; models: Models }) {
  return routes()
    .openapi(templates, (context) =>
      context.json(
        { templates: PERSONA_TEMPLATES.map(parsePersona), builtIn: BUILT_IN_PERSONAS.map(parsePersona) },
        200,
      ),
    )
    .openapi(draft, async (context) => {
      const { description } = context.req.valid('json');
      const write = async (signal: AbortSignal) => ({
        persona: await draftPersona(await models.chat.forSystem('S2'), description, signal),
      });
      if (!wantsEvents(context)) return Response.json(await write(context.req.raw.signal));
      return streamWork(async (send, signal) => send({ type: 'done', turn: await write(signal) }));
    })
    .openapi(upload, async (context) =>
      context.json({ id: keepPicture(store, new Uint8Array(await context.req.arrayBuffer())) }, 200),
    )
    .openapi(picture, (context) => {
      const { id } = context.req.valid('param');
      const found = store.personas.picture(id);
      if (!found) throw notFound('picture', id);
      const headers = { 'content-type': found.mediaType, 'cache-control': 'no-store' };
      return context.body(new Uint8Array(found.bytes), 200, headers);
    });
}
