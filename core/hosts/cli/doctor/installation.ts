import { modelsFolder } from '../../../platform/locations.ts';
import { type Check, check, type Finding } from './check.ts';

const LEAST_NODE = '24.5';
const REINSTALL = 'Install Rapport again, on a platform that its README lists.';

async function node(): Promise<string> {
  const detail = `${process.version} on ${process.platform} ${process.arch}`;
  const isOld = process.versions.node.localeCompare(LEAST_NODE, 'en', { numeric: true }) < 0;
  if (isOld) throw new Error(`${detail} is too old.`);
  return detail;
}

async function sqlite(): Promise<string> {
  const { Database } = await import('../../../platform/database/database.ts');
  new Database(':memory:').close();
  return 'better-sqlite3 and sqlite-vec load.';
}

async function onnxRuntime(): Promise<string> {
  const { openInference } = await import('../../../models/small/open-inference.ts');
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
  const { isRendererBuilt, rendererFolder } = await import('../../http/hosting/renderer-files.ts');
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
