import type { ModelEvent, ModelRequest, System } from '../language-model.ts';

export interface ListedModel {
  id: string;
  contextTokens?: number;
}

/** `reasoning` is hidden work and `calling` a part of a tool call: they have no text, but show that the model is alive. */
export type ServiceEvent = ModelEvent | { type: 'reasoning' } | { type: 'calling' };

export interface ServiceCall {
  modelId: string;
  /** Its `maxOutputTokens` already includes any room for reasoning. If it has `tools`, some are offered. */
  request: ModelRequest;
  /** The optional features that this model has refused. */
  refused: ReadonlySet<string>;
  signal: AbortSignal;
}

/** One wire protocol. Timeouts, retries and the wording of errors are the same for all and live outside it. */
export interface Service {
  /** How a message names it, at the start of a sentence. */
  readonly name: string;
  readonly apiKey: string | undefined;
  /** What to do when it refuses the credentials. */
  readonly authAdvice: string;
  readonly defaultContextTokens: number;
  /** Where there are none, the first listed model is used, and the listing also gives each model's window. */
  readonly defaultModels?: Readonly<Record<System, string>>;
  /** Whether its models reason, at the cost of output tokens, even when asked not to. */
  readonly alwaysReasons?: boolean;
  /** Optional parts of a request, in the order to give them up, each with the words of a refusal that blames it. */
  features(request: ModelRequest): Record<string, RegExp>;
  list(signal: AbortSignal): Promise<ListedModel[]>;
  /** Ends without a `finish` if the answer was cut short. */
  send(call: ServiceCall): AsyncIterable<ServiceEvent>;
}

export function withSchemaInstruction({ system, jsonSchema }: ModelRequest): string {
  return `${system}\n\nAnswer with only JSON that fits this schema:\n${JSON.stringify(jsonSchema)}`;
}
