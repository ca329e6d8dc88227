import type { System } from './language-model.ts';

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
