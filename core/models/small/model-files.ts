import { createHash } from 'node:crypto';
import { createReadStream, statSync } from 'node:fs';
import { rm } from 'node:fs/promises';
import { pipeline } from 'node:stream/promises';
import { RapportError } from '../../platform/errors.ts';
import { packagePath } from '../../platform/locations.ts';
import { fetchFile, localPathOf } from '../downloads/fetch-file.ts';
import type { DownloadOptions, HubFile } from '../downloads/types.ts';
import { chooseModels, type ModelChoice, type ModelFile, type SmallModel } from './manifest.ts';

export interface SmallModelStatus {
  id: string;
  name: string;
  licence: string;
  /** Whether it comes with Rapport and so is never downloaded. */
  bundled: boolean;
  present: boolean;
  bytes: number;
  missingBytes: number;
}

const hubFile = (repository: string, { path, bytes, sha256 }: ModelFile): HubFile => ({
  repository,
  path,
  bytes,
  sha256,
});

function pathOf({ source }: SmallModel, file: ModelFile, modelsFolder: string): string {
  if ('bundled' in source) return packagePath('models', source.bundled, file.path);
  return localPathOf(hubFile(source.repository, file), modelsFolder);
}

function hasRightSize(path: string, { bytes }: ModelFile): boolean {
  try {
    const { size } = statSync(path);
    return bytes === undefined || size === bytes;
  } catch {
    return false;
  }
}

/** Weights with a few wrong bytes load without complaint and give wrong answers, so every load checks the hash. */
async function isIntact(path: string, file: ModelFile): Promise<boolean> {
  if (!hasRightSize(path, file)) return false;
  if (!file.sha256) return true;
  const hash = createHash('sha256');
  await pipeline(createReadStream(path), hash);
  return hash.digest('hex') === file.sha256;
}

const sumBytes = (files: ModelFile[]) =>
  files.reduce((sum, file) => sum + (file.bytes ?? file.approximateBytes ?? 0), 0);

/** Which of the chosen small models are on this computer. It looks at sizes only and downloads nothing. */
export function smallModelsStatus(modelsFolder: string, choice: ModelChoice = {}) {
  const models = [...new Set<SmallModel>(Object.values(chooseModels(choice)))].map((model): SmallModelStatus => {
    const { id, name, licence, source, weights, tokenizer } = model;
    const missing = [weights, tokenizer].filter((file) => !hasRightSize(pathOf(model, file, modelsFolder), file));
    return {
      id,
      name,
      licence,
      bundled: 'bundled' in source,
      present: missing.length === 0,
      bytes: sumBytes([weights, tokenizer]),
      missingBytes: sumBytes(missing),
    };
  });
  return {
    ready: models.every((model) => model.present),
    missingBytes: models.reduce((sum, model) => sum + model.missingBytes, 0),
    models,
  };
}

/** The path of one of a model's files, checked, and downloaded first if it is missing or damaged. */
export async function obtainFile(model: SmallModel, file: ModelFile, options: DownloadOptions): Promise<string> {
  const path = pathOf(model, file, options.modelsFolder);
  if (await isIntact(path, file)) return path;
  if ('bundled' in model.source) {
    throw new RapportError('MODEL_INVALID', `${path} is missing or damaged. Install Rapport again to restore it.`);
  }
  const wasDamaged = hasRightSize(path, { path });
  if (wasDamaged) await rm(path, { force: true });
  try {
    return await fetchFile(model.id, hubFile(model.source.repository, file), options);
  } catch (error) {
    if (!(error instanceof RapportError && error.code.startsWith('DOWNLOAD_'))) throw error;
    const state = wasDamaged ? `${path} was damaged` : `${path} is not there`;
    const message = `The model ${model.name} is needed, but ${state} and it could not be downloaded. ${error.message}`;
    throw new RapportError('MODEL_MISSING', message, { retryable: error.retryable, cause: error });
  }
}

/** Removes downloads that would not load and have no pinned hash to vouch for them, so that they are fetched again. */
export async function discardUnverified(model: SmallModel, modelsFolder: string): Promise<void> {
  if ('bundled' in model.source) return;
  for (const file of [model.weights, model.tokenizer]) {
    if (!file.sha256) await rm(pathOf(model, file, modelsFolder), { force: true });
  }
}
