import { open } from 'node:fs/promises';
import { availableParallelism } from 'node:os';
import type { Llama, LlamaModel } from 'node-llama-cpp';
import { RapportError, systemCodeOf } from '../../../platform/errors.ts';
import type { ModelRequest } from '../language-model.ts';
import { PromptCache } from './prompt-cache.ts';
import { ToolTemplate } from './tool-template.ts';

export type Library = typeof import('node-llama-cpp');

/** A processor reads a prompt slowly, so a longer window there would mostly buy waiting. */
const WINDOW_TOKENS = { processor: 4_096, graphics: 8_192 };
/** Leaves history the room that it has without tools. With less, the window moves and is read again every few turns. */
const LEAST_WINDOW_WITH_TOOLS = 6_144;
/** The prompt is read in steps of this size, and a call can be stopped between two. */
const STEP_TOKENS = { processor: 32, graphics: 512 };
const SMALL_MODEL_PARAMETERS = 1.8e9;
const CANNOT_CHAT = /bert|clip|^t5|embed/;

export interface Engine {
  library: Library;
  llama: Llama;
  model: LlamaModel;
  caches: Record<ModelRequest['purpose'], PromptCache>;
  windowTokens: number;
  stepTokens: number;
  /** A small model cannot keep the reply's format from the instruction alone. */
  isSmall: boolean;
}

export function modelMissing(what: string): RapportError {
  return new RapportError(
    'MODEL_MISSING',
    `${what} Download a chat model in the model settings, or choose a GGUF file.`,
  );
}

function modelInvalid(modelPath: string, fault: string, cause?: unknown): RapportError {
  const message = `${modelPath} ${fault}. Download it again, or choose another GGUF file.`;
  return new RapportError('MODEL_INVALID', message, { cause });
}

export async function assertGguf(modelPath: string): Promise<void> {
  const magic = Buffer.alloc(4);
  try {
    const file = await open(modelPath);
    await file.read(magic).finally(() => file.close());
  } catch (error) {
    if (systemCodeOf(error) === 'ENOENT') throw modelMissing(`There is no file at ${modelPath}.`);
    throw modelInvalid(modelPath, `cannot be read (${systemCodeOf(error)})`, error);
  }
  if (magic.toString() !== 'GGUF') throw modelInvalid(modelPath, 'is not a GGUF file');
}

async function startLlama({ getLlama, LlamaLogLevel }: Library): Promise<Llama> {
  // The library tests its binary in a forked process, which inherits these flags and cannot start with this one.
  process.execArgv = process.execArgv.filter(
    (flag, index, flags) => !/^--input-type/.test(flag) && flags[index - 1] !== '--input-type',
  );
  try {
    return await getLlama({
      build: 'never',
      skipDownload: true,
      progressLogs: false,
      logLevel: LlamaLogLevel.disabled,
    });
  } catch (error) {
    const message = 'The built-in llama.cpp cannot run on this computer. Reinstall Rapport, or use a model server.';
    throw new RapportError('PROVIDER_FAILED', message, { cause: error });
  }
}

/** Threads spin while they wait for each other, so one that must share its core slows all. Past two, a core is left free. */
function threadCount(llama: Llama): number {
  const chosen = Number(process.env.RAPPORT_THREADS);
  if (Number.isInteger(chosen) && chosen > 0) return chosen;
  return Math.min(availableParallelism(), Math.max(2, Math.min(llama.cpuMathCores, availableParallelism() - 1)));
}

export async function loadEngine(modelPath: string, contextTokens?: number): Promise<Engine> {
  await assertGguf(modelPath);
  const library = await import('node-llama-cpp');
  const llama = await startLlama(library);
  try {
    const threads = threadCount(llama);
    llama.maxThreads = threads;
    const model = await llama.loadModel({ modelPath });
    if (CANNOT_CHAT.test(model.architecture)) throw modelInvalid(modelPath, 'is not a chat model');
    const device = llama.gpu && model.gpuLayers > 0 ? 'graphics' : 'processor';
    const usualTokens = Math.max(WINDOW_TOKENS[device], ToolTemplate.of(model) ? LEAST_WINDOW_WITH_TOOLS : 0);
    const wantedTokens = Math.min(contextTokens ?? usualTokens, model.trainContextSize);
    const context = await model.createContext({ contextSize: { max: wantedTokens }, sequences: 2, threads });
    const caches = { turn: new PromptCache(context), background: new PromptCache(context) };
    const windowTokens = Math.min(wantedTokens, context.contextSize);
    const isSmall = model.fileInsights.totalParameters < SMALL_MODEL_PARAMETERS;
    return { library, llama, model, caches, windowTokens, stepTokens: STEP_TOKENS[device], isSmall };
  } catch (error) {
    await llama.dispose();
    if (error instanceof RapportError) throw error;
    if (!(error instanceof library.InsufficientMemoryError)) {
      throw modelInvalid(modelPath, 'is damaged, incomplete or of a kind that cannot be run', error);
    }
    const message = `There is not enough memory for ${modelPath}. Close other programs, or choose a smaller model.`;
    throw new RapportError('PROVIDER_FAILED', message, { retryable: true, cause: error });
  }
}
