import { mkdtempSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { readGgufFileInfo } from 'node-llama-cpp';
import { expect, onTestFinished, test, vi } from 'vitest';
import { quantise, quantisedBytes } from '../../../core/models/chat/built-in/convert/quantise.ts';
import { convertInWorker } from '../../../core/models/chat/built-in/install.ts';

const WIDTH = 32;
const HEADS = 8;
const CONFIG = {
  model_type: 'llama',
  max_position_embeddings: 64,
  hidden_size: WIDTH,
  intermediate_size: WIDTH,
  num_hidden_layers: 1,
  num_attention_heads: HEADS,
  num_key_value_heads: HEADS,
  rms_norm_eps: 1e-5,
  rope_theta: 10000,
  bos_token_id: 0,
  eos_token_id: 0,
};

/** A checkpoint of one square tensor, each of whose rows is filled with minus its own number. */
function tinyCheckpoint(tensorName) {
  const folder = mkdtempSync(join(tmpdir(), 'rapport-convert-'));
  onTestFinished(() => rmSync(folder, { recursive: true }));
  const values = Float32Array.from({ length: WIDTH * WIDTH }, (_, index) => -Math.floor(index / WIDTH));
  const data = Buffer.from(Uint16Array.from(new Uint32Array(values.buffer), (bits) => bits >>> 16).buffer);
  const tensor = { dtype: 'BF16', shape: [WIDTH, WIDTH], data_offsets: [0, data.length] };
  const header = Buffer.from(JSON.stringify({ [tensorName]: tensor }));
  const model = { type: 'BPE', vocab: { b: 2, a: 1, '<end>': 0 }, merges: [['a', 'b']] };
  const contents = {
    config: JSON.stringify(CONFIG),
    tokenizer: JSON.stringify({
      added_tokens: [
        { id: 0, content: '<end>', special: true },
        { id: 3, content: '<think>', special: false },
      ],
      model,
    }),
    template: 'é',
    weights: Buffer.concat([Buffer.from(BigUint64Array.of(BigInt(header.length)).buffer), header, data]),
  };
  for (const [name, content] of Object.entries(contents)) writeFileSync(join(folder, name), content);
  const sources = Object.fromEntries(Object.keys(contents).map((name) => [name, join(folder, name)]));
  return {
    name: 'tiny',
    preTokenizer: 'smollm',
    quantisation: 'Q8_0',
    sources: { ...sources, weights: [sources.weights] },
    outputPath: join(folder, 'tiny.gguf'),
  };
}

test.each([
  ['q_proj', 'blk.0.attn_q.weight', [0, 2, 1, 3, 4, 6, 5, 7]],
  ['v_proj', 'blk.0.attn_v.weight', [0, 1, 2, 3, 4, 5, 6, 7]],
])('writes %s as GGUF, with its rows in the order that llama.cpp expects', async (part, name, rows) => {
  const conversion = tinyCheckpoint(`model.layers.0.self_attn.${part}.weight`);
  const onBytes = vi.fn();
  await convertInWorker(conversion, onBytes);
  const { metadata, tensorInfo } = await readGgufFileInfo(conversion.outputPath);
  const ggml = { tokens: ['<end>', 'a', 'b', '<think>'], token_type: [3, 1, 1, 4], merges: ['a b'], pre: 'smollm' };
  expect(metadata.tokenizer).toMatchObject({ ggml, chat_template: 'é' });
  expect(tensorInfo).toMatchObject([{ name }]);
  const data = readFileSync(conversion.outputPath).subarray(-quantisedBytes(WIDTH * WIDTH, 'Q8_0'));
  const view = new DataView(data.buffer, data.byteOffset);
  rows.forEach((row, index) => {
    const block = index * quantisedBytes(WIDTH, 'Q8_0');
    expect(view.getFloat16(block, true) * view.getInt8(block + 2)).toBeCloseTo(-row, 1);
  });
  const [doneBytes, totalBytes] = onBytes.mock.lastCall;
  expect(doneBytes).toBe(totalBytes);
});

test('refuses a checkpoint of another architecture', async () => {
  const converting = convertInWorker(tinyCheckpoint('encoder.pooler.weight'), () => {});
  await expect(converting).rejects.toMatchObject({ code: 'MODEL_INVALID' });
});

test('can be cancelled', async () => {
  const converting = convertInWorker(tinyCheckpoint('lm_head.weight'), () => {}, AbortSignal.abort());
  await expect(converting).rejects.toMatchObject({ code: 'CANCELLED' });
});

test('joins shards, and makes only the layers coarse', async () => {
  const [first, second] = ['model.embed_tokens.weight', 'model.layers.0.mlp.up_proj.weight'].map(tinyCheckpoint);
  const sources = { ...first.sources, weights: [...first.sources.weights, ...second.sources.weights] };
  await convertInWorker({ ...first, sources, quantisation: 'Q4_0' }, () => {});
  expect((await readGgufFileInfo(first.outputPath)).tensorInfo).toMatchObject([
    { name: 'token_embd.weight', ggmlType: 8 },
    { name: 'blk.0.ffn_up.weight', ggmlType: 2 },
  ]);
});

test('Q4_0 keeps each value to within a step', () => {
  const values = Float32Array.from({ length: 32 }, (_, index) => Math.sin(index * 7) * 3);
  const block = quantise(values, 'Q4_0');
  const scale = block.getFloat16(0, true);
  values.forEach((value, index) => {
    const step = ((block.getUint8(2 + (index % 16)) >> (index < 16 ? 0 : 4)) & 15) - 8;
    expect(Math.abs(step * scale - value)).toBeLessThan(Math.abs(scale) * 1.1);
  });
});
