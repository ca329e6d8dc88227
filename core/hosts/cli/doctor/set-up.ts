import type { System } from '../../../models/chat/language-model.ts';
import type { SystemSettings } from '../../../models/chat/model-settings.ts';
import type { Core } from '../../../open-core.ts';
import { modelsFolder } from '../../../platform/locations.ts';
import { sizeOf } from '../progress.ts';
import { type Check, check, type Finding } from './check.ts';

export const DATABASE_ADVICE = "Restore a copy from the data folder's backups, or choose another folder with --data.";
const PROVIDER_ADVICE = "Correct the model in the app's settings, or with --provider and the flags that go with it.";

async function database({ store }: Core): Promise<string> {
  const [damage] = store.findDamage();
  if (damage) throw new Error(`${store.database.path} is damaged: ${damage}`);
  return `${store.database.path} is sound.`;
}

async function smallModels(core: Core): Promise<Finding | string> {
  const { smallModelsStatus } = await import('../../../models/small/open-inference.ts');
  const { ready, missingBytes, models } = smallModelsStatus(core.models.folder, core.models.smallModels);
  if (ready) return `${models.map(({ name }) => name).join(' and ')} are here.`;
  return {
    status: 'warning',
    detail: `${sizeOf(missingBytes)} have yet to be downloaded to ${modelsFolder}.`,
    advice: 'Be online for your first message, which fetches them.',
  };
}

async function provider(core: Core, settings: SystemSettings, system: System): Promise<Finding | string> {
  const { kind } = settings.provider;
  const isUnchosen = kind === 'local' && !settings.provider.modelPath && !settings.model;
  if (isUnchosen && !core.models.downloads.chatModels().some(({ installed }) => installed)) {
    const advice = 'Download one in the app or with rapport chat --yes, or choose a model service.';
    return { status: 'warning', detail: 'No chat model has been downloaded yet.', advice };
  }
  const { testConnection } = await import('../../../models/chat/probe.ts');
  const { model, elapsedMs, contextTokens } = await testConnection(core.models.chat, settings, system);
  return `${model} (${kind}) answered in ${elapsedMs} ms and has a window of ${contextTokens} tokens.`;
}

/** It downloads nothing, and contacts a service only if the settings name one. */
export async function checkSetUp(core: Core): Promise<Check[]> {
  const { s1, s2 } = core.models.chat.settings();
  const checks = [
    await check('Database', DATABASE_ADVICE, () => database(core)),
    await check('Small models', "Choose the models again in the app's settings.", () => smallModels(core)),
    await check('Provider', PROVIDER_ADVICE, () => provider(core, s1, 'S1')),
  ];
  if (!s2 || JSON.stringify(s2) === JSON.stringify(s1)) return checks;
  return [...checks, await check('System 2 provider', PROVIDER_ADVICE, () => provider(core, s2, 'S2'))];
}
