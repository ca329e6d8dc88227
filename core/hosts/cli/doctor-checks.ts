import type { System } from '../../models/chat/language-model.ts';
import type { SystemSettings } from '../../models/chat/model-settings.ts';
import type { Core } from '../../open-core.ts';
import { RapportError } from '../../platform/errors.ts';
import { modelsFolder } from '../../platform/locations.ts';
import { sizeOf } from './output.ts';

export interface Finding {
  /** A `warning` is something not set up yet. Only `failed` means that something is broken. */
  status: 'ok' | 'warning' | 'failed';
  detail: string;
  /** What to do, unless all is well. */
  advice?: string;
}

export interface Check extends Finding {
  name: string;
  /** False only for a failure. */
  ok: boolean;
}

export function checkOf(name: string, finding: Finding): Check {
  return { name, ok: finding.status !== 'failed', ...finding };
}

export function failure(error: unknown, advice: string): Finding {
  const reason = error instanceof Error ? error.message : String(error);
  return { status: 'failed', detail: error instanceof RapportError ? `${reason} (${error.code})` : reason, advice };
}

/** `examine` gives a finding, or just the detail if all is well. If it throws, the check fails with `advice`. */
export async function check(name: string, advice: string, examine: () => Promise<Finding | string>): Promise<Check> {
  const found = await examine().catch((error) => failure(error, advice));
  return checkOf(name, typeof found === 'string' ? { status: 'ok', detail: found } : found);
}

const LEAST_NODE = '24.5';
const REINSTALL = 'Install Rapport again, on a platform that its README lists.';

async function node(): Promise<string> {
  const detail = `${process.version} on ${process.platform} ${process.arch}`;
  const isOld = process.versions.node.localeCompare(LEAST_NODE, 'en', { numeric: true }) < 0;
  if (isOld) throw new Error(`${detail} is too old.`);
  return detail;
}

async function sqlite(): Promise<string> {
  const { Database } = await import('../../platform/database/database.ts');
  new Database(':memory:').close();
  return 'better-sqlite3 and sqlite-vec load.';
}

async function onnxRuntime(): Promise<string> {
  const { openInference } = await import('../../models/small/open-inference.ts');
  const inference = openInference({ modelsFolder: modelsFolder() });
  await inference.read('hello').finally(() => inference.close());
  return 'The bundled reader runs.';
}

async function llamaCpp(): Promise<Finding | string> {
  try {
    const { getLlama, LlamaLogLevel } = await import('node-llama-cpp');
    const llama = await getLlama({ build: 'never', skipDownload: true, logLevel: LlamaLogLevel.disabled });
    const { gpu } = llama;
    await llama.dispose();
    return `It runs on ${gpu ? `the graphics card (${gpu})` : 'the processor'}.`;
  } catch (error) {
    const advice = `Use a model service, which does not need it. Or: ${REINSTALL}`;
    return { status: 'warning', detail: `Built-in chat models cannot run: ${error}`, advice };
  }
}

async function page(): Promise<Finding | string> {
  const { isRendererBuilt, rendererFolder } = await import('../http/hosting/site.ts');
  const folder = rendererFolder();
  if (isRendererBuilt(folder)) return folder;
  return { status: 'warning', detail: `It is not in ${folder}.`, advice: 'Run npm run build.' };
}

/** Each check loads what it examines, so that one broken module does not hide the state of the others. */
export async function checkInstallation(): Promise<Check[]> {
  return [
    await check('Node', `Install Node ${LEAST_NODE} or later.`, node),
    await check('SQLite', REINSTALL, sqlite),
    await check('ONNX Runtime', REINSTALL, onnxRuntime),
    await check('llama.cpp', REINSTALL, llamaCpp),
    await check('App page', REINSTALL, page),
  ];
}

export const DATABASE_ADVICE = "Restore a copy from the data folder's backups, or choose another folder with --data.";
const PROVIDER_ADVICE = "Correct the model in the app's settings, or with --provider and the flags that go with it.";

async function database({ store }: Core): Promise<string> {
  const [damage] = store.findDamage();
  if (damage) throw new Error(`${store.database.path} is damaged: ${damage}`);
  return `${store.database.path} is sound.`;
}

async function smallModels(core: Core): Promise<Finding | string> {
  const { smallModelsStatus } = await import('../../models/small/open-inference.ts');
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
  const { testConnection } = await import('../../models/chat/probe.ts');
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
