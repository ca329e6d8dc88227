import { statSync } from 'node:fs';
import { rm } from 'node:fs/promises';
import { RapportError } from '../../platform/errors.ts';
import { packagePath } from '../../platform/locations.ts';
import { fetchFile, localPathOf } from '../downloads/fetch-file.ts';
import { matchesHash } from '../downloads/local-files.ts';
import type { DownloadOptions } from '../downloads/progress.ts';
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

function pathOf({ source }: SmallModel, file: ModelFile, modelsFolder: string): string {
  if ('bundled' in source) return packagePath('models', source.bundled, file.path);
  return localPathOf({ ...source, ...file }, modelsFolder);
}

function sizeIfReadable(path: string): number | undefined {
  try {
    return statSync(path).size;
  } catch {
    return undefined;
  }
}

const sumBytes = (files: ModelFile[]) => files.reduce((sum, file) => sum + file.bytes, 0);

/** Which of the chosen small models are on this computer. It looks at sizes only and downloads nothing. */
export function smallModelsStatus(modelsFolder: string, choice: ModelChoice = {}) {
  const models = Object.values(chooseModels(choice)).map((model): SmallModelStatus => {
    const { id, name, licence, source, weights, tokenizer } = model;
    const missing = [weights, tokenizer].filter(
      (file) => sizeIfReadable(pathOf(model, file, modelsFolder)) !== file.bytes,
    );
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
  const bytes = sizeIfReadable(path);
  // Weights with a few wrong bytes load without complaint and give wrong answers, so every load checks the hash.
  if (bytes === file.bytes && (await matchesHash(path, file.sha256))) return path;
  if ('bundled' in model.source) {
    throw new RapportError('MODEL_INVALID', `${path} is missing or damaged. Install Rapport again to restore it.`);
  }
  const wasDamaged = bytes !== undefined;
  if (wasDamaged) await rm(path, { force: true });
  try {
    return await fetchFile(model.id, { ...model.source, ...file }, options);
  } catch (error) {
    if (!(error instanceof RapportError && error.code.startsWith('DOWNLOAD_'))) throw error;
    const state = wasDamaged ? `${path} was damaged` : `${path} is not there`;
    const message = `The model ${model.name} is needed, but ${state} and it could not be downloaded. ${error.message}`;
    throw new RapportError('MODEL_MISSING', message, { retryable: error.retryable, cause: error });
  }
}
