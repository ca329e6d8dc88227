import { join } from 'node:path';
import type { Store } from '../platform/database/open-store.ts';
import type { Events } from '../platform/events.ts';
import { modelsFolder } from '../platform/locations.ts';
import { LanguageModels } from './chat/language-models.ts';
import type { ModelSettings } from './chat/model-settings.ts';
import { SECRETS_FILE, type SecretCipher, Secrets } from './chat/secrets.ts';
import { Downloads } from './downloads/downloads.ts';
import { readSmallModelChoice, type SmallModelChoice } from './small/manifest.ts';
import { openInference } from './small/open-inference.ts';

export interface ModelOptions {
  modelsFolder?: string;
  /** Each of these two is used in place of what the folder has stored. */
  models?: ModelSettings;
  smallModels?: SmallModelChoice;
  cipher?: SecretCipher;
}

export type Models = ReturnType<typeof openModels>;

/** The language models, the small local ones, their downloads and their keys. Nothing is loaded yet. */
export function openModels(store: Store, events: Events, options: ModelOptions) {
  const folder = modelsFolder(options.modelsFolder);
  const secrets = new Secrets(join(store.folder, SECRETS_FILE), options.cipher);
  const downloads = new Downloads(folder, events);
  const chat = new LanguageModels({ store, events, secrets, modelsFolder: folder, given: options.models });
  const smallModels = { ...readSmallModelChoice(store), ...options.smallModels };
  const inference = openInference({
    ...smallModels,
    modelsFolder: folder,
    onProgress: (progress) => downloads.report(progress),
  });
  return { folder, secrets, downloads, chat, smallModels, inference };
}
