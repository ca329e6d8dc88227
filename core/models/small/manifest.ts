import { readFileSync } from 'node:fs';
import { z } from 'zod';
import type { Store } from '../../platform/database/open-store.ts';
import { RapportError } from '../../platform/errors.ts';
import { packagePath } from '../../platform/locations.ts';
import { EMOTIONS } from './emotions.ts';

const modelFile = z.object({ path: z.string(), bytes: z.number(), sha256: z.string() });

const smallModel = z.object({
  id: z.string(),
  name: z.string(),
  description: z.string(),
  licence: z.string(),
  source: z.union([z.object({ bundled: z.string() }), z.object({ repository: z.string() })]),
  weights: modelFile,
  tokenizer: modelFile,
  windowTokens: z.number(),
});

const reader = smallModel.extend({ thresholds: z.string() });

const embedder = smallModel.extend({
  pooling: z.enum(['mean', 'cls']),
  dimensions: z.number(),
  thresholds: z.object({ relevant: z.number(), backstory: z.number(), duplicate: z.number(), repeat: z.number() }),
});

const manifest = z.object({
  defaults: z.object({ emotionModel: z.string(), embedder: z.string() }),
  emotionModels: z.array(reader),
  embedders: z.array(embedder),
});

const readerThresholds = z.object({
  emotions: z.record(z.enum(EMOTIONS), z.number()),
  hostile: z.number(),
  complex: z.number(),
  crisis: z.number(),
  danger: z.number(),
  asks: z.number(),
  goodbye: z.number(),
});

export type ModelFile = z.infer<typeof modelFile>;
export type SmallModel = z.infer<typeof smallModel>;
export type Thresholds = z.infer<typeof readerThresholds>;

/** Ids from `models/manifest.json`. One that is left out is the default. */
export interface ModelChoice {
  emotionModel?: string;
  embedder?: string;
}

const readModelsFile = (path: string): unknown => JSON.parse(readFileSync(packagePath('models', path), 'utf8'));

/** The emotion models and embedders to choose from, and the ids of the defaults. */
export function listSmallModels() {
  return manifest.parse(readModelsFile('manifest.json'));
}

function pick<Model extends SmallModel>(models: Model[], id: string, field: string): Model {
  const model = models.find((candidate) => candidate.id === id);
  if (model) return model;
  const message = `must be one of ${models.map((candidate) => candidate.id).join(', ')}`;
  throw new RapportError('INVALID_ARGUMENT', `${field} ${message}. There is no model ${JSON.stringify(id)}.`, {
    fields: [{ field, message }],
  });
}

export function chooseModels(choice: ModelChoice) {
  const { defaults, emotionModels, embedders } = listSmallModels();
  return {
    reader: pick(emotionModels, choice.emotionModel ?? defaults.emotionModel, 'emotionModel'),
    embedder: pick(embedders, choice.embedder ?? defaults.embedder, 'embedder'),
  };
}

export const thresholdsOf = (model: z.infer<typeof reader>): Thresholds =>
  readerThresholds.parse(readModelsFile(model.thresholds));

const SETTINGS_KEY = 'smallModels';

/** Ids from the manifest. One that is left out is the default. */
export const smallModelChoiceSchema = z.object({
  emotionModel: z.string().optional(),
  embedder: z.string().optional(),
});
export type SmallModelChoice = z.infer<typeof smallModelChoiceSchema>;

/** An emotion model that an earlier version stored is passed over, since the reader is the only one. */
export function readSmallModelChoice(store: Store): SmallModelChoice {
  return store.settings.read(SETTINGS_KEY, smallModelChoiceSchema.pick({ embedder: true }).prefault({}));
}

/** It takes effect when the core is next opened. */
export function saveSmallModelChoice(store: Store, choice: SmallModelChoice): void {
  chooseModels(choice);
  store.settings.write(SETTINGS_KEY, choice);
}
