import { closeSync, fstatSync, fsyncSync, openSync, readFileSync, writeFileSync } from 'node:fs';
import type { z } from 'zod';
import { type GgufTensor, ggufHeader, paddingAfter } from './gguf.ts';
import {
  configSchema,
  ggufTensorName,
  headSizeOf,
  interleaveHalves,
  modelMetadata,
  tokenizerConfigSchema,
  tokenizerMetadata,
  tokenizerSchema,
} from './llama-layout.ts';
import { Q8_BLOCK_VALUES, q8Bytes, quantiseQ8 } from './quantise.ts';
import { BFLOAT16_BYTES, listTensors, readValues, type StoredTensor } from './safetensors.ts';

export interface Conversion {
  name: string;
  /** llama.cpp's name for the way this tokenizer splits text. */
  preTokenizer: string;
  sources: Record<'config' | 'tokenizer' | 'tokenizerConfig' | 'weights', string>;
  outputPath: string;
}

export type ConversionProgress = (doneBytes: number, totalBytes: number) => void;

type PlannedTensor = GgufTensor & { position: number; valueCount: number; rowLength: number };

const readJson = <Schema extends z.ZodType>(path: string, schema: Schema) =>
  schema.parse(JSON.parse(readFileSync(path, 'utf8')));

function plan({ name, shape, position }: StoredTensor): PlannedTensor {
  const valueCount = shape.reduce((product, length) => product * length, 1);
  const rowLength = shape.at(-1) ?? 1;
  const isQuantised = shape.length > 1 && rowLength % Q8_BLOCK_VALUES === 0;
  const bytes = isQuantised ? q8Bytes(valueCount) : valueCount * Float32Array.BYTES_PER_ELEMENT;
  return {
    name: ggufTensorName(name),
    shape,
    type: isQuantised ? 'Q8_0' : 'F32',
    bytes,
    position,
    valueCount,
    rowLength,
  };
}

/** A tensor's data, a head's worth of rows at a time, so that memory use does not grow with the model. */
function* piecesOf(weights: number, tensor: PlannedTensor, headSize: number) {
  const { name, type, position, valueCount, rowLength } = tensor;
  const isRotated = /attn_[qk]\./.test(name);
  for (let start = 0; start < valueCount; start += headSize * rowLength) {
    const count = Math.min(headSize * rowLength, valueCount - start);
    const stored = readValues(weights, position + start * BFLOAT16_BYTES, count);
    const values = isRotated ? interleaveHalves(stored, rowLength) : stored;
    yield type === 'Q8_0' ? quantiseQ8(values) : values;
  }
  yield paddingAfter(tensor.bytes);
}

/** Turns a bfloat16 llama checkpoint with a byte-level BPE tokenizer into a Q8_0 GGUF file. It blocks its thread. */
export function convertToGguf({ name, preTokenizer, sources, outputPath }: Conversion, onBytes: ConversionProgress) {
  const config = readJson(sources.config, configSchema);
  const tokenizer = readJson(sources.tokenizer, tokenizerSchema);
  const tokenizerConfig = readJson(sources.tokenizerConfig, tokenizerConfigSchema);
  const metadata = { ...modelMetadata(name, config), ...tokenizerMetadata(tokenizer, tokenizerConfig, preTokenizer) };
  const weights = openSync(sources.weights, 'r');
  const output = openSync(outputPath, 'w');
  try {
    const totalBytes = fstatSync(weights).size;
    const tensors = listTensors(weights).map(plan);
    writeFileSync(output, ggufHeader(metadata, tensors));
    for (const tensor of tensors) {
      onBytes(tensor.position, totalBytes);
      for (const piece of piecesOf(weights, tensor, headSizeOf(config))) writeFileSync(output, piece);
    }
    fsyncSync(output);
    onBytes(totalBytes, totalBytes);
  } finally {
    closeSync(weights);
    closeSync(output);
  }
}
