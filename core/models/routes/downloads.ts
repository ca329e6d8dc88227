import { createRoute, z } from '@hono/zod-openapi';
import type { Store } from '../../platform/database/open-store.ts';
import { errorSchema, notFound } from '../../platform/errors.ts';
import type { Events } from '../../platform/events.ts';
import { body, idParameter, OK, okSchema, responds, routes } from '../../platform/http/route.ts';
import type { Models } from '../open-models.ts';
import { readSmallModelChoice, saveSmallModelChoice, smallModelChoiceSchema } from '../small/manifest.ts';
import { listSmallModels, smallModelsStatus } from '../small/open-inference.ts';

const tags = ['Models'];
const named = z.object({ id: z.string(), name: z.string(), licence: z.string() });

export const downloadSchema = z.object({
  modelId: z.string(),
  step: z.enum(['downloading', 'checking', 'converting', 'done', 'failed']),
  doneBytes: z.number(),
  totalBytes: z.number(),
  error: errorSchema.optional(),
  offerInstead: z.string().optional(),
});

const catalogueSchema = z.object({
  folder: z.string(),
  /** Best first. */
  chatModels: z.array(
    named.extend({
      description: z.string(),
      downloadBytes: z.number(),
      memoryBytes: z.number(),
      measured: z.boolean().describe('Whether the conversation benchmark has been run on it'),
      installed: z.boolean(),
      recommended: z.boolean(),
    }),
  ),
  /** The ONNX models that read and embed messages. A new choice takes effect at the next start. */
  smallModels: z.object({
    ready: z.boolean(),
    missingBytes: z.number(),
    emotionModels: z.array(named),
    embedders: z.array(named),
    chosen: smallModelChoiceSchema.required(),
    inUse: smallModelChoiceSchema.required(),
  }),
  downloads: z.array(downloadSchema),
});
export type ModelCatalogue = z.infer<typeof catalogueSchema>;

const catalogue = createRoute({
  method: 'get',
  path: '/models/catalogue',
  tags,
  summary: 'The models that run on this computer, and their downloads',
  responses: responds(catalogueSchema),
});

const start = createRoute({
  method: 'post',
  path: '/models/downloads/{id}',
  tags,
  summary: 'Begin or resume the download of a chat model. Progress comes as events',
  request: { params: idParameter },
  responses: responds(okSchema),
});

const cancel = createRoute({
  method: 'delete',
  path: '/models/downloads/{id}',
  tags,
  summary: 'Pause a download, keeping what it has fetched',
  request: { params: idParameter },
  responses: responds(okSchema),
});

const prepare = createRoute({
  method: 'post',
  path: '/models/small/prepare',
  tags,
  summary: 'Download and load the small models. It answers when they are ready; progress comes as events',
  responses: responds(okSchema),
});

const choose = createRoute({
  method: 'put',
  path: '/models/small',
  tags,
  summary: 'Choose the embedder for the next start',
  request: { body: body(smallModelChoiceSchema) },
  responses: responds(okSchema),
});

interface Parts {
  store: Store;
  events: Events;
  models: Models;
}

function catalogueOf({ store, models }: Parts): ModelCatalogue {
  const { downloads, folder: modelsFolder, smallModels } = models;
  const { defaults, emotionModels, embedders } = listSmallModels();
  const { ready, missingBytes } = smallModelsStatus(modelsFolder, smallModels);
  // Parsing drops the file paths and hashes that the lists also hold.
  return catalogueSchema.parse({
    folder: modelsFolder,
    chatModels: downloads.chatModels(),
    smallModels: {
      ...{ ready, missingBytes, emotionModels, embedders },
      chosen: { ...defaults, ...readSmallModelChoice(store) },
      inUse: { ...defaults, ...smallModels },
    },
    downloads: downloads.states(),
  });
}

export function downloadRoutes(parts: Parts) {
  const { store, events, models } = parts;
  return routes()
    .openapi(catalogue, (context) => context.json(catalogueOf(parts), 200))
    .openapi(start, (context) => {
      void models.downloads.start(context.req.valid('param').id);
      return context.json(OK, 200);
    })
    .openapi(cancel, async (context) => {
      const { id } = context.req.valid('param');
      if (!models.downloads.chatModels().some((model) => model.id === id)) throw notFound('chat model', id);
      await models.downloads.cancel(id);
      return context.json(OK, 200);
    })
    .openapi(prepare, async (context) => {
      await models.inference.warmUp();
      return context.json(OK, 200);
    })
    .openapi(choose, (context) => {
      saveSmallModelChoice(store, context.req.valid('json'));
      events.changed('settings');
      return context.json(OK, 200);
    });
}
