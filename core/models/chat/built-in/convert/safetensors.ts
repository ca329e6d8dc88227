import { readSync } from 'node:fs';
import { z } from 'zod';

const LENGTH_BYTES = 8;
export const BFLOAT16_BYTES = 2;

const tensorsSchema = z.record(
  z.string(),
  z.object({ dtype: z.literal('BF16'), shape: z.array(z.int()), data_offsets: z.tuple([z.int(), z.int()]) }),
);

export interface StoredTensor {
  name: string;
  shape: number[];
  /** Where its data starts in the file. */
  position: number;
}

function readInto<Target extends NodeJS.TypedArray>(descriptor: number, target: Target, position: number): Target {
  const bytesRead = readSync(descriptor, target, 0, target.byteLength, position);
  if (bytesRead < target.byteLength) throw new Error('the weights file ends early');
  return target;
}

/** The tensors of a safetensors file, in the order of their data. */
export function listTensors(descriptor: number): StoredTensor[] {
  const headerBytes = Number(readInto(descriptor, Buffer.alloc(LENGTH_BYTES), 0).readBigUInt64LE());
  const header = readInto(descriptor, Buffer.alloc(headerBytes), LENGTH_BYTES);
  const { __metadata__: _notes, ...tensors } = JSON.parse(header.toString());
  return Object.entries(tensorsSchema.parse(tensors))
    .map(([name, { shape, data_offsets }]) => ({ name, shape, position: LENGTH_BYTES + headerBytes + data_offsets[0] }))
    .sort((first, second) => first.position - second.position);
}

/** A bfloat16 is the upper half of a float32. */
export function readValues(descriptor: number, position: number, count: number): Float32Array {
  const halves = readInto(descriptor, new Uint16Array(count), position);
  const bits = new Uint32Array(count);
  for (let index = 0; index < count; index++) bits[index] = (halves[index] ?? 0) << 16;
  return new Float32Array(bits.buffer);
}
