/** Writes the header of a GGUF version 3 file, as specified in ggml's docs/gguf.md. */

const VERSION = 3;
const ALIGNMENT_BYTES = 32;
const VALUE_TYPES = { uint32: 4, int32: 5, float32: 6, bool: 7, string: 8, array: 9 };
const TENSOR_TYPES = { F32: 0, Q4_0: 2, Q8_0: 8 };

export interface GgufTensor {
  name: string;
  /** Outermost first, as PyTorch gives it. */
  shape: number[];
  type: keyof typeof TENSOR_TYPES;
  bytes: number;
}

/** A value with its type, ready to be written. */
export type GgufValue = Buffer;

function uint32(value: number): Buffer {
  const buffer = Buffer.alloc(4);
  buffer.writeUInt32LE(value);
  return buffer;
}

function uint64(value: number): Buffer {
  const buffer = Buffer.alloc(8);
  buffer.writeBigUInt64LE(BigInt(value));
  return buffer;
}

const text = (value: string) => Buffer.concat([uint64(Buffer.byteLength(value)), Buffer.from(value)]);
const typed = (type: number, parts: Uint8Array[]): GgufValue => Buffer.concat([uint32(type), ...parts]);
const list = (type: number, items: Buffer[]) =>
  typed(VALUE_TYPES.array, [uint32(type), uint64(items.length), Buffer.concat(items)]);

export const ggufValue = {
  count: (value: number) => typed(VALUE_TYPES.uint32, [uint32(value)]),
  real: (value: number) => typed(VALUE_TYPES.float32, [new Uint8Array(Float32Array.of(value).buffer)]),
  flag: (value: boolean) => typed(VALUE_TYPES.bool, [Buffer.of(Number(value))]),
  text: (value: string) => typed(VALUE_TYPES.string, [text(value)]),
  texts: (values: string[]) => list(VALUE_TYPES.string, values.map(text)),
  integers: (values: number[]) => list(VALUE_TYPES.int32, values.map(uint32)),
};

/** What must follow the header, and each tensor's data, of this length. */
export function paddingAfter(bytes: number): Buffer {
  return Buffer.alloc((ALIGNMENT_BYTES - (bytes % ALIGNMENT_BYTES)) % ALIGNMENT_BYTES);
}

export function ggufHeader(metadata: Record<string, GgufValue>, tensors: GgufTensor[]): Buffer {
  const entries = Object.entries(metadata);
  const parts = [Buffer.from('GGUF'), uint32(VERSION), uint64(tensors.length), uint64(entries.length)];
  for (const [key, value] of entries) parts.push(text(key), value);
  let offset = 0;
  for (const { name, shape, type, bytes } of tensors) {
    parts.push(text(name), uint32(shape.length), ...shape.toReversed().map(uint64));
    parts.push(uint32(TENSOR_TYPES[type]), uint64(offset));
    offset += bytes + paddingAfter(bytes).length;
  }
  const header = Buffer.concat(parts);
  return Buffer.concat([header, paddingAfter(header.length)]);
}
