import type { JsonSchema, ModelEvent, ModelRequest, System, ToolSpec } from '../language-model.ts';
import { objectSchema, plainSchema } from '../tool-schema.ts';

export interface ListedModel {
  id: string;
  contextTokens?: number;
  /** Whether the listing gives it a price. */
  isPriced?: true;
}

export type DescribedModel = Required<Omit<ListedModel, 'isPriced'>>;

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

const NO_TOOLS = [
  /support (?:tools|tool (?:use|call)|function call)/, // Ollama, OpenRouter
  /requires --jinja|enable-auto-tool-choice/, // llama.cpp, vLLM
  /(?:unsupported|unrecognized|unknown) (?:param|request argument|field|name)[\w ]*\W+tools\b/, // OpenAI, older llama.cpp
  /(?:\btools|tool (?:use|calling)|function calling)\W* (?:is |are )?(?:not |un)(?:supported|enabled)/, // Groq, Gemma
];
const BAD_SCHEMA = [
  /invalid schema|function\.parameters|input_schema|\btools(?:\[|\.)\d|function_?declaration/,
  /schema conversion|parse grammar|generate parser/, // llama.cpp
  /rendering prompt with jinja/, // LM Studio
];
const anyOf = (wordings: RegExp[]) => new RegExp(wordings.map(({ source }) => source).join('|'), 'i');

/** A refusal that the same tools would meet again. */
export const BLAMES_OFFER = anyOf([...BAD_SCHEMA, /jinja|template/]);
/** A refusal that a request without tools may escape, such as a call that the server could not parse. */
export const MAY_BLAME_TOOLS = anyOf([BLAMES_OFFER, /tool|function|signature|must alternate|reasoning_content/]);

/** The optional features that tools add to a request, for any service. */
export function toolFeatures({ tools }: ModelRequest): Record<string, RegExp> {
  return tools ? { tools: anyOf(NO_TOOLS), fullSchemas: anyOf(BAD_SCHEMA) } : {};
}

export function schemaToSend({ parameters }: ToolSpec, refused: ReadonlySet<string>): JsonSchema {
  return refused.has('fullSchemas') ? plainSchema(parameters) : objectSchema(parameters);
}
