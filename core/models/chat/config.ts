import { z } from 'zod';
import type { System } from './language-model.ts';

const filled = z.string().trim().min(1);
const webAddress = z.url({ protocol: /^https?$/, error: 'must be an http or https address' });

const common = {
  /** The model's context window, where the service does not report it. */
  contextTokens: z.int().min(512).optional(),
  /** How long the service may stay silent before a call fails. */
  timeoutMs: z.int().positive().optional(),
};

export const PROVIDER_KINDS = ['local', 'openai', 'gemini', 'vertex'] as const;
export type ProviderKind = (typeof PROVIDER_KINDS)[number];

export const providerConfigSchema = z.discriminatedUnion(
  'kind',
  [
    z.object({ kind: z.literal('local'), modelPath: filled.optional(), ...common }),
    z.object({ kind: z.literal('openai'), baseUrl: webAddress, apiKey: z.string().optional(), ...common }),
    z.object({ kind: z.literal('gemini'), apiKey: z.string().optional(), baseUrl: webAddress.optional(), ...common }),
    z.object({
      kind: z.literal('vertex'),
      projectId: filled,
      location: filled.optional(),
      /** Used instead of Google's application default credentials. */
      apiKey: z.string().optional(),
      baseUrl: webAddress.optional(),
      ...common,
    }),
  ],
  { error: `must have a kind of ${PROVIDER_KINDS.join(', ')}` },
);

export type ProviderConfig = z.infer<typeof providerConfigSchema>;

export interface ServerPreset {
  id: string;
  name: string;
  baseUrl: string;
  needsKey: boolean;
}

/** Well-known OpenAI-compatible servers, at their default addresses. */
export const SERVER_PRESETS: readonly ServerPreset[] = [
  { id: 'ollama', name: 'Ollama', baseUrl: 'http://127.0.0.1:11434/v1', needsKey: false },
  { id: 'lm-studio', name: 'LM Studio', baseUrl: 'http://127.0.0.1:1234/v1', needsKey: false },
  { id: 'llama-cpp', name: 'llama.cpp server', baseUrl: 'http://127.0.0.1:8080/v1', needsKey: false },
  { id: 'openrouter', name: 'OpenRouter', baseUrl: 'https://openrouter.ai/api/v1', needsKey: true },
];

export const DEFAULT_GEMINI_MODELS: Readonly<Record<System, string>> = {
  S1: 'gemini-3.5-flash-lite',
  S2: 'gemini-3.8-flash',
};

export const DEFAULT_VERTEX_LOCATION = 'global';
