import { writeFileSync } from 'node:fs';
import { ggufHeader, ggufValue, paddingAfter } from '../../core/models/chat/built-in/convert/gguf.ts';

const { count, flag, integers, real, text, texts } = ggufValue;
const WIDTH = 32;
const TOKEN_TYPES = { normal: 1, control: 3 };

/** Outermost first. The names and shapes are those that llama.cpp's `qwen35` loads, with one head of each kind. */
const COMMON = {
  'attn_norm.weight': [WIDTH],
  'post_attention_norm.weight': [WIDTH],
  'ffn_gate.weight': [WIDTH, WIDTH],
  'ffn_down.weight': [WIDTH, WIDTH],
  'ffn_up.weight': [WIDTH, WIDTH],
};
const RECURRENT = {
  'attn_qkv.weight': [3 * WIDTH, WIDTH],
  'attn_gate.weight': [WIDTH, WIDTH],
  'ssm_conv1d.weight': [3 * WIDTH, 4],
  'ssm_dt.bias': [1],
  ssm_a: [1],
  'ssm_beta.weight': [1, WIDTH],
  'ssm_alpha.weight': [1, WIDTH],
  'ssm_norm.weight': [WIDTH],
  'ssm_out.weight': [WIDTH, WIDTH],
};
const ATTENTION = {
  'attn_q.weight': [2 * WIDTH, WIDTH],
  'attn_k.weight': [WIDTH, WIDTH],
  'attn_v.weight': [WIDTH, WIDTH],
  'attn_output.weight': [WIDTH, WIDTH],
  'attn_q_norm.weight': [WIDTH],
  'attn_k_norm.weight': [WIDTH],
};

const LAYOUT = {
  'general.architecture': text('qwen35'),
  'qwen35.context_length': count(8_192),
  'qwen35.block_count': count(2),
  'qwen35.full_attention_interval': count(2),
  'qwen35.embedding_length': count(WIDTH),
  'qwen35.feed_forward_length': count(WIDTH),
  'qwen35.attention.head_count': count(1),
  'qwen35.attention.head_count_kv': count(1),
  'qwen35.attention.layer_norm_rms_epsilon': real(1e-6),
  'qwen35.rope.dimension_count': count(WIDTH),
  'qwen35.rope.dimension_sections': integers([6, 5, 5, 0]),
  'qwen35.ssm.conv_kernel': count(4),
  'qwen35.ssm.inner_size': count(WIDTH),
  'qwen35.ssm.state_size': count(WIDTH),
  'qwen35.ssm.time_step_rank': count(1),
  'qwen35.ssm.group_count': count(1),
};

/** A token for each byte, written as GPT-2's vocabulary writes it. One merge joins a full stop to a line break, as Qwen's do. */
function byteVocabulary() {
  const isPrintable = (byte) => (byte > 32 && byte < 127) || (byte > 160 && byte !== 173);
  const bytes = [...Array(256).keys()];
  const others = bytes.filter((byte) => !isPrintable(byte));
  const letters = bytes.map((byte) => String.fromCharCode(isPrintable(byte) ? byte : 256 + others.indexOf(byte)));
  const tokens = ['<|im_start|>', '<|im_end|>', ...letters, '.Ċ'];
  const types = tokens.map((token) => TOKEN_TYPES[token.startsWith('<|') ? 'control' : 'normal']);
  return { tokens, types, merges: ['. Ċ'] };
}

function weightsOf(name, shape, seed) {
  const length = shape.reduce((product, size) => product * size);
  if (name.includes('norm')) return new Float32Array(length).fill(1);
  // The state fades slowly, so that what was read long ago still changes the answer.
  if (name.endsWith('ssm_a')) return Float32Array.of(-0.001);
  return Float32Array.from({ length }, (_, index) => ((Math.sin(seed + index * 12.9898) * 43_758.5453) % 1) / 2);
}

/** Writes a model with Qwen3.5's architecture, one recurrent layer and one of attention. Its weights are noise. */
export function writeMiniatureQwen(path, template, { tokens, types, merges } = byteVocabulary()) {
  const inLayer = (layer, shapes) => Object.entries(shapes).map(([name, shape]) => [`blk.${layer}.${name}`, shape]);
  const tensors = [
    ['token_embd.weight', [tokens.length, WIDTH]],
    ['output_norm.weight', [WIDTH]],
    ...inLayer(0, { ...COMMON, ...RECURRENT }),
    ...inLayer(1, { ...COMMON, ...ATTENTION }),
  ].map(([name, shape], index) => {
    const data = Buffer.from(weightsOf(name, shape, index).buffer);
    return { name, shape, type: 'F32', bytes: data.length, data };
  });
  const metadata = {
    ...LAYOUT,
    'tokenizer.ggml.model': text('gpt2'),
    'tokenizer.ggml.pre': text('qwen35'),
    'tokenizer.ggml.tokens': texts(tokens),
    'tokenizer.ggml.token_type': integers(types),
    'tokenizer.ggml.merges': texts(merges),
    'tokenizer.ggml.add_bos_token': flag(false),
    'tokenizer.ggml.eos_token_id': count(tokens.indexOf('<|im_end|>')),
    'tokenizer.chat_template': text(template),
  };
  const body = tensors.flatMap(({ data }) => [data, paddingAfter(data.length)]);
  writeFileSync(path, Buffer.concat([ggufHeader(metadata, tensors), ...body]));
}
