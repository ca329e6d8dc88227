import { z } from 'zod';
import { type GgufValue, ggufValue } from './gguf.ts';
import type { Quantisation } from './quantise.ts';

const FILE_TYPES = { Q4_0: 2, Q8_0: 7 };
const TOKEN_TYPES = { normal: 1, control: 3, userDefined: 4 };

export const configSchema = z.object({
  /** SmolLM3 is a llama that leaves every fourth layer unrotated, which llama.cpp knows by its name. */
  model_type: z.enum(['llama', 'smollm3']),
  max_position_embeddings: z.int(),
  hidden_size: z.int(),
  intermediate_size: z.int(),
  num_hidden_layers: z.int(),
  num_attention_heads: z.int(),
  num_key_value_heads: z.int(),
  rms_norm_eps: z.number(),
  rope_theta: z.number(),
  bos_token_id: z.int(),
  eos_token_id: z.int(),
});
export const tokenizerSchema = z.object({
  added_tokens: z.array(z.object({ id: z.int(), content: z.string(), special: z.boolean() })),
  model: z.object({
    type: z.literal('BPE'),
    vocab: z.record(z.string(), z.int()),
    merges: z.array(z.string().or(z.tuple([z.string(), z.string()]).transform((pair) => pair.join(' ')))),
  }),
});

type Config = z.infer<typeof configSchema>;

const TENSOR_NAMES: Record<string, string> = {
  'model.embed_tokens': 'token_embd',
  'model.norm': 'output_norm',
  lm_head: 'output',
  input_layernorm: 'attn_norm',
  'self_attn.q_proj': 'attn_q',
  'self_attn.k_proj': 'attn_k',
  'self_attn.v_proj': 'attn_v',
  'self_attn.o_proj': 'attn_output',
  post_attention_layernorm: 'ffn_norm',
  'mlp.gate_proj': 'ffn_gate',
  'mlp.up_proj': 'ffn_up',
  'mlp.down_proj': 'ffn_down',
};

export function ggufTensorName(name: string): string {
  const [, layer, part = ''] = /^(?:model\.layers\.(\d+)\.)?(.+)\.weight$/.exec(name) ?? [];
  const renamed = TENSOR_NAMES[part];
  if (!renamed) throw new Error(`the tensor ${name} is not part of a llama model`);
  return `${layer ? `blk.${layer}.` : ''}${renamed}.weight`;
}

export const headSizeOf = (config: Config) => config.hidden_size / config.num_attention_heads;

/**
 * Reorders the rows of one query or key head. Transformers rotates row i with row i + half, and llama.cpp rotates
 * neighbours.
 */
export function interleaveHalves(head: Float32Array, rowLength: number): Float32Array {
  const half = head.length / rowLength / 2;
  const interleaved = new Float32Array(head.length);
  for (let row = 0; row < half * 2; row++) {
    const target = (row % half) * 2 + Math.floor(row / half);
    interleaved.set(head.subarray(row * rowLength, (row + 1) * rowLength), target * rowLength);
  }
  return interleaved;
}

export function modelMetadata(name: string, config: Config, quantisation: Quantisation): Record<string, GgufValue> {
  const { text, count, real } = ggufValue;
  const kind = config.model_type;
  return {
    'general.architecture': text(kind),
    'general.name': text(name),
    'general.file_type': count(FILE_TYPES[quantisation]),
    'general.quantization_version': count(2),
    [`${kind}.context_length`]: count(config.max_position_embeddings),
    [`${kind}.embedding_length`]: count(config.hidden_size),
    [`${kind}.feed_forward_length`]: count(config.intermediate_size),
    [`${kind}.block_count`]: count(config.num_hidden_layers),
    [`${kind}.attention.head_count`]: count(config.num_attention_heads),
    [`${kind}.attention.head_count_kv`]: count(config.num_key_value_heads),
    [`${kind}.attention.layer_norm_rms_epsilon`]: real(config.rms_norm_eps),
    [`${kind}.rope.freq_base`]: real(config.rope_theta),
    [`${kind}.rope.dimension_count`]: count(headSizeOf(config)),
    'tokenizer.ggml.bos_token_id': count(config.bos_token_id),
    'tokenizer.ggml.eos_token_id': count(config.eos_token_id),
  };
}

export function tokenizerMetadata(
  { added_tokens, model }: z.infer<typeof tokenizerSchema>,
  chatTemplate: string,
  preTokenizer: string,
): Record<string, GgufValue> {
  const { text, texts, integers, flag } = ggufValue;
  const tokens: string[] = [];
  for (const [token, id] of Object.entries(model.vocab)) tokens[id] = token;
  const types = tokens.map(() => TOKEN_TYPES.normal);
  for (const { id, content, special } of added_tokens) {
    tokens[id] = content;
    types[id] = special ? TOKEN_TYPES.control : TOKEN_TYPES.userDefined;
  }
  return {
    'tokenizer.ggml.model': text('gpt2'),
    'tokenizer.ggml.pre': text(preTokenizer),
    'tokenizer.ggml.tokens': texts(tokens),
    'tokenizer.ggml.token_type': integers(types),
    'tokenizer.ggml.merges': texts(model.merges),
    'tokenizer.ggml.add_bos_token': flag(false),
    'tokenizer.chat_template': text(chatTemplate),
  };
}
