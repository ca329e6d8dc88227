import { createRoute, z } from '@hono/zod-openapi';
import { body, responds, routes } from '../../platform/http/route.ts';
import { DEFAULT_GEMINI_MODELS, SERVER_PRESETS } from '../chat/config.ts';
import { modelSettingsSchema, systemSettingsSchema, withoutKey } from '../chat/model-settings.ts';
import { listOfferedModels, testConnection } from '../chat/probe.ts';
import { protectionSchema } from '../chat/secrets.ts';
import type { Models } from '../open-models.ts';

const tags = ['Models'];
const keySource = z.enum(['given', 'saved', 'environment', 'none']);

const settingsViewSchema = z.object({
  settings: modelSettingsSchema,
  /** Where each system's key comes from, and how saved keys are protected. */
  keys: z.object({ s1: keySource, s2: keySource, protection: protectionSchema }),
  presets: z.array(z.object({ id: z.string(), name: z.string(), baseUrl: z.string(), needsKey: z.boolean() })),
  geminiDefaults: z.object({ S1: z.string(), S2: z.string() }),
});
export type ModelSettingsView = z.infer<typeof settingsViewSchema>;

const read = createRoute({
  method: 'get',
  path: '/models/settings',
  tags,
  summary: 'Where each system runs. Keys are never returned',
  responses: responds(settingsViewSchema),
});

const save = createRoute({
  method: 'put',
  path: '/models/settings',
  tags,
  summary: 'Choose where each system runs. An apiKey that is left out stays as it is; an empty one is removed',
  request: { body: body(modelSettingsSchema) },
  responses: responds(settingsViewSchema),
});

const test = createRoute({
  method: 'post',
  path: '/models/test',
  tags,
  summary: 'Ask a model for a few words, with settings that need not be saved',
  request: { body: body(systemSettingsSchema.extend({ system: z.enum(['S1', 'S2']).default('S1') })) },
  responses: responds(z.object({ model: z.string(), elapsedMs: z.number(), contextTokens: z.number() })),
});

const offered = createRoute({
  method: 'post',
  path: '/models/offered',
  tags,
  summary: 'The model ids that a service offers',
  request: { body: body(systemSettingsSchema) },
  responses: responds(z.object({ models: z.array(z.string()) })),
});

async function settingsView({ chat: models, secrets }: Models): Promise<ModelSettingsView> {
  const { s1, s2, routing } = models.settings();
  const [first, second] = await Promise.all([models.keyOf(s1.provider), models.keyOf((s2 ?? s1).provider)]);
  return {
    settings: { s1: withoutKey(s1), s2: s2 && withoutKey(s2), routing },
    keys: { s1: first.source, s2: second.source, protection: await secrets.protection() },
    presets: [...SERVER_PRESETS],
    geminiDefaults: DEFAULT_GEMINI_MODELS,
  };
}

export function modelRoutes(models: Models) {
  return routes()
    .openapi(read, async (context) => context.json(await settingsView(models), 200))
    .openapi(save, async (context) => {
      await models.chat.save(context.req.valid('json'));
      return context.json(await settingsView(models), 200);
    })
    .openapi(test, async (context) => {
      const { system, ...settings } = context.req.valid('json');
      return context.json(await testConnection(models.chat, settings, system), 200);
    })
    .openapi(offered, async (context) =>
      context.json({ models: await listOfferedModels(models.chat, context.req.valid('json')) }, 200),
    );
}
