import { readFile } from 'node:fs/promises';
import { availableParallelism } from 'node:os';
import { Tokenizer } from '@huggingface/tokenizers';
import { InferenceSession, Tensor } from 'onnxruntime-node';
import { RapportError } from '../../platform/errors.ts';
import { doJobs } from '../../platform/workers.ts';
import { packWindows, sentencesOf } from './windows.ts';

/** Every job names its model's files, so a worker that was restarted needs no setting up. */
export interface ModelPaths {
  weights: string;
  tokenizer: string;
}

export interface Job {
  model: ModelPaths;
  text: string;
  /** What was said before the text. Its end follows each window, as tokens of the second type. */
  previous?: string;
  windowTokens: number;
  maxWindows: number;
  /** How to make one vector of the states of a window's tokens. Classifiers need none. */
  pooling?: 'mean' | 'cls';
}

/** What a model gave for one window of a text. */
export interface WindowOutput {
  tokens: number;
  values: Float32Array;
}

export interface OnnxModel {
  session: InferenceSession;
  tokenizer: Tokenizer;
}

const PREVIOUS_TOKENS = 40;

const SESSION_OPTIONS: InferenceSession.SessionOptions = {
  // The arena's large allocations crash Electron.
  enableCpuMemArena: false,
  // Inputs this small gain little from more threads, and the language model needs the cores.
  intraOpNumThreads: availableParallelism() > 4 ? 2 : 1,
  logSeverityLevel: 3,
};

async function loadFile<Loaded>(path: string, load: (path: string) => Promise<Loaded>): Promise<Loaded> {
  try {
    return await load(path);
  } catch (error) {
    const reason = error instanceof Error ? error.message : String(error);
    const message = `${path} could not be loaded (${reason}). Try again, or run \`rapport doctor\`.`;
    throw new RapportError('MODEL_INVALID', message, { retryable: true });
  }
}

export async function loadModel({ weights, tokenizer }: ModelPaths): Promise<OnnxModel> {
  return {
    tokenizer: await loadFile(tokenizer, async (path) => new Tokenizer(JSON.parse(await readFile(path, 'utf8')), {})),
    session: await loadFile(weights, (path) => InferenceSession.create(path, SESSION_OPTIONS)),
  };
}

/** WordPiece gives up on a whole word when an emoji touches it. */
const setEmojiApart = (text: string) => text.replace(/\p{Extended_Pictographic}/gu, ' $& ');

function pool({ data, dims }: Tensor, pooling: Job['pooling']): Float32Array {
  if (!(data instanceof Float32Array)) throw new RapportError('MODEL_INVALID', 'The model does not give numbers.');
  const width = dims.at(-1) ?? data.length;
  if (pooling !== 'mean') return data.slice(0, width);
  const tokens = data.length / width;
  return Float32Array.from({ length: width }, (_, column) => {
    let sum = 0;
    for (let index = column; index < data.length; index += width) sum += data[index] ?? 0;
    return sum / tokens;
  });
}

/** Never a batch: dynamic int8 takes its scale from the whole input, so a text's result would depend on the others. */
async function runWindow(session: InferenceSession, own: number[], previous: number[]): Promise<Tensor> {
  const ids = [...own, ...previous];
  const inputs: Record<string, number[]> = {
    input_ids: ids,
    attention_mask: ids.map(() => 1),
    token_type_ids: ids.map((_, index) => Number(index >= own.length)),
  };
  const feeds = session.inputNames.map((name) => [
    name,
    new Tensor('int64', BigInt64Array.from(inputs[name] ?? [], BigInt), [1, ids.length]),
  ]);
  const [output] = Object.values(await session.run(Object.fromEntries(feeds), session.outputNames.slice(0, 1)));
  if (!output) throw new RapportError('MODEL_INVALID', 'The model gives no output.');
  return output;
}

export async function runModel({ session, tokenizer }: OnnxModel, job: Job): Promise<WindowOutput[]> {
  const marks = tokenizer.encode('').ids;
  const encode = (text: string) =>
    tokenizer.encode(setEmojiApart(text.toWellFormed()), { add_special_tokens: false }).ids;
  const sentences = sentencesOf(job.text).map(encode);
  const previous = encode(job.previous ?? '').slice(-PREVIOUS_TOKENS);
  const outputs: WindowOutput[] = [];
  for (const window of packWindows(sentences, job.windowTokens - marks.length, job.maxWindows)) {
    const ids = marks.toSpliced(1, 0, ...window);
    outputs.push({ tokens: ids.length, values: pool(await runWindow(session, ids, previous), job.pooling) });
  }
  return outputs;
}

const loaded = new Map<string, OnnxModel>();

doJobs(async (job: Job) => {
  const model = loaded.get(job.model.weights) ?? (await loadModel(job.model));
  loaded.set(job.model.weights, model);
  return runModel(model, job);
});
