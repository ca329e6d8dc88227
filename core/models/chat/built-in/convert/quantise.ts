/// <reference lib="esnext.float16" />

export const Q8_BLOCK_VALUES = 32;
const SCALE_BYTES = 2;
const LARGEST_STEP = 127;

export function q8Bytes(valueCount: number): number {
  return (valueCount / Q8_BLOCK_VALUES) * (SCALE_BYTES + Q8_BLOCK_VALUES);
}

/** ggml's Q8_0: each block of 32 values becomes a half-precision scale and 32 signed bytes. */
export function quantiseQ8(values: Float32Array): Int8Array {
  const output = new Int8Array(q8Bytes(values.length));
  const view = new DataView(output.buffer);
  let position = 0;
  for (let start = 0; start < values.length; start += Q8_BLOCK_VALUES) {
    const end = start + Q8_BLOCK_VALUES;
    let largest = 0;
    for (let index = start; index < end; index++) largest = Math.max(largest, Math.abs(values[index] ?? 0));
    view.setFloat16(position, largest / LARGEST_STEP, true);
    position += SCALE_BYTES;
    const stepsPerUnit = largest === 0 ? 0 : LARGEST_STEP / largest;
    for (let index = start; index < end; index++) {
      output[position++] = Math.floor((values[index] ?? 0) * stepsPerUnit + 0.5);
    }
  }
  return output;
}
