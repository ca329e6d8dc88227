import { z } from 'zod';
import { type GgufValue, ggufValue } from './gguf.ts';

const MOSTLY_Q8_0 = 7;
const TOKEN_TYPES = { normal: 1, control: 3 };

export const configSchema = z.object({
  model_type: z.literal('llama'),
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
  added_tokens: z.array(z.object({ id: z.int(), special: z.boolean() })),
  model: z.object({ type: z.literal('BPE'), vocab: z.record(z.string(), z.int()), merges: z.array(z.string()) }),
});
export const tokenizerConfigSchema = z.object({ chat_template: z.string() });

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

export function modelMetadata(name: string, config: Config): Record<string, GgufValue> {
  const { text, count, real } = ggufValue;
  return {
    'general.architecture': text('llama'),
    'general.name': text(name),
    'general.file_type': count(MOSTLY_Q8_0),
    'general.quantization_version': count(2),
    'llama.context_length': count(config.max_position_embeddings),
    'llama.embedding_length': count(config.hidden_size),
    'llama.feed_forward_length': count(config.intermediate_size),
    'llama.block_count': count(config.num_hidden_layers),
    'llama.attention.head_count': count(config.num_attention_heads),
    'llama.attention.head_count_kv': count(config.num_key_value_heads),
    'llama.attention.layer_norm_rms_epsilon': real(config.rms_norm_eps),
    'llama.rope.freq_base': real(config.rope_theta),
    'llama.rope.dimension_count': count(headSizeOf(config)),
    'tokenizer.ggml.bos_token_id': count(config.bos_token_id),
    'tokenizer.ggml.eos_token_id': count(config.eos_token_id),
  };
}

export function tokenizerMetadata(
  { added_tokens, model }: z.infer<typeof tokenizerSchema>,
  { chat_template }: z.infer<typeof tokenizerConfigSchema>,
  preTokenizer: string,
): Record<string, GgufValue> {
  const { text, texts, integers, flag } = ggufValue;
  const vocabulary = Object.entries(model.vocab).sort(([, first], [, second]) => first - second);
  const controlIds = new Set(added_tokens.filter(({ special }) => special).map(({ id }) => id));
  const types = vocabulary.map(([, id]) => TOKEN_TYPES[controlIds.has(id) ? 'control' : 'normal']);
  return {
    'tokenizer.ggml.model': text('gpt2'),
    'tokenizer.ggml.pre': text(preTokenizer),
    'tokenizer.ggml.tokens': texts(vocabulary.map(([token]) => token)),
    'tokenizer.ggml.token_type': integers(types),
    'tokenizer.ggml.merges': texts(model.merges),
    'tokenizer.ggml.add_bos_token': flag(false),
    'tokenizer.chat_template': text(chat_template),
  };
}
