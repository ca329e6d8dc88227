import { RapportError } from '../../platform/errors.ts';
import type { ModelRequest } from './language-model.ts';
import { textsOf } from './messages.ts';

const CHARACTERS_PER_TOKEN = 4;
const SMALLEST_WINDOW_TOKENS = 512;
const SHRINK_FACTOR = 0.7;

/** On the low side for most text, so a prompt past a window by this count is past it by any. */
export function roughPromptTokens(request: ModelRequest): number {
  const offered = request.tools?.offered ?? [];
  const declarations = offered.map(
    ({ name, description, parameters }) => name + description + JSON.stringify(parameters),
  );
  return Math.ceil([...textsOf(request), ...declarations].join('').length / CHARACTERS_PER_TOKEN);
}

/** The window to plan with after `request` overflowed. `realTokens` is the true window, if the model told it. */
export function windowAfterOverflow(plannedTokens: number, request: ModelRequest, realTokens?: number): number {
  if (realTokens !== undefined && realTokens < plannedTokens) return realTokens;
  const promptTokens = roughPromptTokens(request);
  // A prompt that was never fitted to the window says nothing about the window.
  if (promptTokens > plannedTokens) return plannedTokens;
  const tooMany = realTokens ? plannedTokens : Math.min(plannedTokens, promptTokens + request.maxOutputTokens);
  return Math.max(SMALLEST_WINDOW_TOKENS, Math.floor(tooMany * SHRINK_FACTOR));
}

export function overflowError(modelId: string): RapportError {
  return new RapportError(
    'PROVIDER_CONTEXT_OVERFLOW',
    `The prompt does not fit the context window of ${modelId}. Send a shorter message, or give the model a larger window.`,
  );
}
