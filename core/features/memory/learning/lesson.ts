import type { LanguageModel, ModelRequest } from '../../../models/chat/language-model.ts';
import type { Pair } from '../../profiles/index.ts';
import type { OpenGoal } from '../requests.ts';
import type { WaitingMessage } from '../sql/extractions.ts';
import type { StoredFact } from '../sql/facts.ts';

/** A batch of messages to understand, with what they may change. */
export interface Lesson {
  pair: Pair;
  model: LanguageModel;
  messages: WaitingMessage[];
  /** The facts nearest to them. */
  known: StoredFact[];
  /** Newest first. */
  goals: OpenGoal[];
  signal: AbortSignal;
}

export const KNOWN_FACT_TOKENS = 40;

export const answerTokens = (contextTokens: number): number => Math.min(1_200, Math.floor(contextTokens / 4));

export const plainly = ({ signal }: Lesson, maxOutputTokens: number) =>
  ({
    temperature: 0,
    reasoning: false,
    purpose: 'background',
    maxOutputTokens,
    signal,
  }) satisfies Partial<ModelRequest>;
