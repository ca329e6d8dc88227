/// <reference lib="esnext.float16" />

export const BLOCK_VALUES = 32;
const SCALE_BYTES = 2;

/** ggml's Q8_0: a half-precision scale and 32 signed bytes. */
function writeQ8(block: Float32Array, output: DataView, position: number): void {
  let largest = 0;
  for (let index = 0; index < BLOCK_VALUES; index++) largest = Math.max(largest, Math.abs(block[index] ?? 0));
  output.setFloat16(position, largest / 127, true);
  const stepsPerUnit = largest === 0 ? 0 : 127 / largest;
  for (let index = 0; index < BLOCK_VALUES; index++) {
    output.setInt8(position + SCALE_BYTES + index, Math.floor((block[index] ?? 0) * stepsPerUnit + 0.5));
  }
}

/** ggml's Q4_0: a scale and 32 steps from -8 to 7, with the block's second half in the upper halves of the bytes. */
function writeQ4(block: Float32Array, output: DataView, position: number): void {
  let extreme = 0;
  for (let index = 0; index < BLOCK_VALUES; index++) {
    const value = block[index] ?? 0;
    if (Math.abs(value) > Math.abs(extreme)) extreme = value;
  }
  const stepsPerUnit = extreme === 0 ? 0 : -8 / extreme;
  let [products, squares] = [0, 0];
  for (let index = 0; index < BLOCK_VALUES / 2; index++) {
    const [first, second] = [block[index] ?? 0, block[index + BLOCK_VALUES / 2] ?? 0];
    const low = Math.min(7, Math.floor(first * stepsPerUnit + 0.5));
    const high = Math.min(7, Math.floor(second * stepsPerUnit + 0.5));
    output.setUint8(position + SCALE_BYTES + index, (low + 8) | ((high + 8) << 4));
    products += first * low + second * high;
    squares += low * low + high * high;
  }
  // The scale with the least squared error for these steps.
  output.setFloat16(position, squares === 0 ? 0 : products / squares, true);
}

const FORMATS = {
  Q8_0: { blockBytes: SCALE_BYTES + BLOCK_VALUES, write: writeQ8 },
  Q4_0: { blockBytes: SCALE_BYTES + BLOCK_VALUES / 2, write: writeQ4 },
};
export type Quantisation = keyof typeof FORMATS;

export function quantisedBytes(valueCount: number, quantisation: Quantisation): number {
  return (valueCount / BLOCK_VALUES) * FORMATS[quantisation].blockBytes;
}

export function quantise(values: Float32Array, quantisation: Quantisation): DataView {
  const { blockBytes, write } = FORMATS[quantisation];
  const output = new DataView(new ArrayBuffer(quantisedBytes(values.length, quantisation)));
  for (let start = 0, position = 0; start < values.length; start += BLOCK_VALUES, position += blockBytes) {
    write(values.subarray(start, start + BLOCK_VALUES), output, position);
  }
  return output;
}
