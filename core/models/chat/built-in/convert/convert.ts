import { closeSync, fsyncSync, openSync, readFileSync, writeFileSync } from 'node:fs';
import { z } from 'zod';
import { type GgufTensor, ggufHeader, paddingAfter } from './gguf.ts';
import {
  configSchema,
  ggufTensorName,
  headSizeOf,
  interleaveHalves,
  modelMetadata,
  tokenizerMetadata,
  tokenizerSchema,
} from './llama-layout.ts';
import { BLOCK_VALUES, type Quantisation, quantise, quantisedBytes } from './quantise.ts';
import { BFLOAT16_BYTES, listTensors, readValues, type StoredTensor } from './safetensors.ts';

export interface Conversion {
  name: string;
  /** llama.cpp's name for the way this tokenizer splits text. */
  preTokenizer: string;
  quantisation: Quantisation;
  sources: { config: string; tokenizer: string; template: string; weights: string[] };
  outputPath: string;
}

export type ConversionProgress = (doneBytes: number, totalBytes: number) => void;

type PlannedTensor = GgufTensor & { descriptor: number; position: number; valueCount: number; rowLength: number };

const readJson = <Schema extends z.ZodType>(path: string, schema: Schema) =>
  schema.parse(JSON.parse(readFileSync(path, 'utf8')));

function plan(descriptor: number, { name, shape, position }: StoredTensor, quantisation: Quantisation): PlannedTensor {
  const valueCount = shape.reduce((product, length) => product * length, 1);
  const rowLength = shape.at(-1) ?? 1;
  const ggufName = ggufTensorName(name);
  // The vocabulary's tensors pick each word, and suffer most from coarse steps.
  const coarsest = ggufName.startsWith('blk.') ? quantisation : 'Q8_0';
  const type = shape.length > 1 && rowLength % BLOCK_VALUES === 0 ? coarsest : 'F32';
  const bytes = type === 'F32' ? valueCount * Float32Array.BYTES_PER_ELEMENT : quantisedBytes(valueCount, type);
  return { name: ggufName, shape, type, bytes, descriptor, position, valueCount, rowLength };
}

/** A tensor's data, a head's worth of rows at a time, so that memory use does not grow with the model. */
function* piecesOf(tensor: PlannedTensor, headSize: number) {
  const { name, type, descriptor, position, valueCount, rowLength } = tensor;
  const isRotated = /attn_[qk]\./.test(name);
  for (let start = 0; start < valueCount; start += headSize * rowLength) {
    const count = Math.min(headSize * rowLength, valueCount - start);
    const stored = readValues(descriptor, position + start * BFLOAT16_BYTES, count);
    const values = isRotated ? interleaveHalves(stored, rowLength) : stored;
    yield type === 'F32' ? values : quantise(values, type);
  }
  yield paddingAfter(tensor.bytes);
}

/** Turns a bfloat16 llama checkpoint with a byte-level BPE tokenizer into a GGUF file. It blocks its thread. */
export function convertToGguf(conversion: Conversion, onBytes: ConversionProgress): void {
  const { name, preTokenizer, quantisation, sources, outputPath } = conversion;
  const config = readJson(sources.config, configSchema);
  const chatTemplate = sources.template.endsWith('.json')
    ? readJson(sources.template, z.object({ chat_template: z.string() })).chat_template
    : readFileSync(sources.template, 'utf8');
  const metadata = {
    ...modelMetadata(name, config, quantisation),
    ...tokenizerMetadata(readJson(sources.tokenizer, tokenizerSchema), chatTemplate, preTokenizer),
  };
  const shards = sources.weights.map((path) => openSync(path, 'r'));
  const output = openSync(outputPath, 'w');
  try {
    const tensors = shards.flatMap((shard) => listTensors(shard).map((tensor) => plan(shard, tensor, quantisation)));
    const totalBytes = tensors.reduce((sum, { valueCount }) => sum + valueCount * BFLOAT16_BYTES, 0);
    let doneBytes = 0;
    writeFileSync(output, ggufHeader(metadata, tensors));
    for (const tensor of tensors) {
      onBytes(doneBytes, totalBytes);
      for (const piece of piecesOf(tensor, headSizeOf(config))) writeFileSync(output, piece);
      doneBytes += tensor.valueCount * BFLOAT16_BYTES;
    }
    fsyncSync(output);
    onBytes(totalBytes, totalBytes);
  } finally {
    for (const descriptor of [...shards, output]) closeSync(descriptor);
  }
}
