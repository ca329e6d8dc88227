import { closed } from '../../platform/errors.ts';
import { siblingModule } from '../../platform/locations.ts';
import { JobThread, type Urgency } from '../../platform/workers.ts';
import type { DownloadOptions } from '../downloads/progress.ts';
import { toReading, toVector } from './from-windows.ts';
import type { Job, ModelPaths, WindowOutput } from './inference-worker.ts';
import { chooseModels, type ModelChoice, type SmallModel, thresholdsOf } from './manifest.ts';
import { obtainFile } from './model-files.ts';
import type { Inference, ReadOptions } from './types.ts';

export { listSmallModels, type ModelChoice } from './manifest.ts';
export { type SmallModelStatus, smallModelsStatus } from './model-files.ts';

export type InferenceOptions = ModelChoice & Pick<DownloadOptions, 'modelsFolder' | 'onProgress' | 'hubUrl'>;

/** About 10,000 characters are read in full. Of a longer text, the start, the end and samples between. */
const MAX_READ_WINDOWS = 40;
const MAX_EMBED_WINDOWS = 6;
/** "Yes" means what was asked. A longer message speaks for itself, and the reader was trained so. */
const SHORT_CHARACTERS = 40;
const EXCHANGE_CHARACTERS = 400;

/** Nothing is downloaded, loaded or started until the first call. */
export function openInference({ modelsFolder, onProgress, hubUrl, ...choice }: InferenceOptions): Inference {
  // Native code sees only the main thread's environment.
  process.env.ORT_DISABLE_TELEMETRY = '1';
  const { reader, embedder } = chooseModels(choice);
  const thresholds = thresholdsOf(reader);
  const thread = new JobThread<Job, WindowOutput[]>(siblingModule(import.meta.url, 'inference-worker'), {
    resident: true,
  });
  const closing = new AbortController();
  const obtained = new Map<SmallModel, Promise<ModelPaths>>();

  async function obtain(model: SmallModel): Promise<ModelPaths> {
    const options = { modelsFolder, onProgress, hubUrl, signal: closing.signal };
    const tokenizer = await obtainFile(model, model.tokenizer, options);
    return { tokenizer, weights: await obtainFile(model, model.weights, options) };
  }

  async function run(model: SmallModel, job: Omit<Job, 'model' | 'windowTokens'>, urgency: Urgency) {
    if (closing.signal.aborted) throw closed();
    const paths = obtained.get(model) ?? obtain(model);
    obtained.set(model, paths);
    try {
      return await thread.run({ ...job, model: await paths, windowTokens: model.windowTokens }, { urgency });
    } catch (error) {
      if (closing.signal.aborted) throw closed();
      // The next call checks the files again, and fetches what is missing.
      if (obtained.get(model) === paths) obtained.delete(model);
      throw error;
    }
  }

  async function read(text: string, { before = [], urgency = 'turn' }: ReadOptions = {}) {
    const previous = text.length > SHORT_CHARACTERS ? '' : before.slice(-2).join(' ¶ ').slice(-EXCHANGE_CHARACTERS);
    return toReading(await run(reader, { text, previous, maxWindows: MAX_READ_WINDOWS }, urgency), thresholds);
  }

  async function embed(texts: string[], urgency: Urgency = 'turn') {
    const vectors: Float32Array[] = [];
    for (const text of texts) {
      const windows = await run(embedder, { text, maxWindows: MAX_EMBED_WINDOWS, pooling: embedder.pooling }, urgency);
      vectors.push(toVector(windows, embedder.dimensions));
    }
    return vectors;
  }

  return {
    embedder: { id: embedder.id, dimensions: embedder.dimensions, thresholds: embedder.thresholds },
    read,
    embed,
    async warmUp() {
      await Promise.all([read('hello', { urgency: 'background' }), embed(['hello'], 'background')]);
    },
    async close() {
      closing.abort();
      await Promise.all([thread.close(), Promise.allSettled(obtained.values())]);
    },
  };
}
