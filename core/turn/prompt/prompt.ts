import type { MemoryReference, PromptMemory } from '../../features/memory/index.ts';
import { asData } from '../../language/as-data.ts';

/** Where a piece of a prompt came from, so that a trace can point at it and keep no copy. */
export type PartSource =
  | { from: 'template' }
  | { from: 'situation' }
  | { from: 'message'; seq: number }
  | { from: 'goal'; id: string }
  | { from: 'memory'; memory: MemoryReference };

export interface PromptPart {
  text: string;
  source: PartSource;
  /** What a trace keeps in place of a user's words that no message holds, since forgetting could not reach them there. */
  keptAs?: string;
}

export interface HistoryMessage {
  seq: number;
  role: 'user' | 'companion';
  text: string;
}

/** A prompt whose parts, joined, are exactly what the model is sent. */
export interface Prompt {
  system: PromptPart[];
  history: HistoryMessage[];
  /** What changes with each turn, and then the user's words. */
  last: PromptPart[];
}

export const textOf = (parts: readonly { text: string }[]): string => parts.map(({ text }) => text).join('');

export const fixed = (text: string): PromptPart => ({ text, source: { from: 'situation' } });

export const quote = ({ kind, id, length, span, text }: PromptMemory): PromptPart => ({
  text: asData(text),
  source: { from: 'memory', memory: { kind, id, ...(length && { length }), ...(span && { span }) } },
});
