import type { JsonSchema, ModelRequest, ToolSpec } from '../language-model.ts';
import { objectSchema, plainSchema } from '../tool-schema.ts';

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
