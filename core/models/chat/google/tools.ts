import type { Content, FunctionCallingConfigMode, GenerateContentConfig, Part } from '@google/genai';
import { z } from 'zod';
import { RapportError } from '../../../platform/errors.ts';
import type { ModelTools, ToolRequest, ToolStep } from '../language-model.ts';
import type { Service } from '../remote/service.ts';
import { schemaToSend } from '../remote/tool-refusals.ts';
import { inputObjectOf, newCallId } from '../tool-steps.ts';

const CALL_FAULTS = new Map([
  ['MALFORMED_FUNCTION_CALL', 'wrote a tool call that cannot be read'],
  ['UNEXPECTED_TOOL_CALL', 'called a tool that it was not offered'],
  ['MISSING_THOUGHT_SIGNATURE', 'lost track of its earlier tool calls'],
]);

/** The service's own id for a call, if it gave one, and the signatures on the call and on the text before it. */
const carriedSchema = z
  .object({ id: z.string().optional(), signature: z.string().optional(), textSignature: z.string().optional() })
  .catch({});

export function toolConfigOf({ offered, mayCall }: ModelTools, refused: ReadonlySet<string>): GenerateContentConfig {
  const functionDeclarations = offered.map((tool) => ({
    name: tool.name,
    description: tool.description,
    // `parameters` takes only a part of OpenAPI, and refuses most of what MCP servers declare.
    parametersJsonSchema: schemaToSend(tool, refused),
  }));
  const functionCallingConfig = { mode: 'NONE' as FunctionCallingConfigMode };
  return { tools: [{ functionDeclarations }], ...(!mayCall && { toolConfig: { functionCallingConfig } }) };
}

/** All the calls of a round, and then all their results: the service refuses any other order. */
export function contentsOfStep({ text, calls }: ToolStep): Content[] {
  const made = calls.map((call) => ({ call, ...carriedSchema.parse(call.carried) }));
  const said = text.trim() === '' ? [] : [{ text, thoughtSignature: made[0]?.textSignature }];
  const callParts = made.map(({ call, id, signature }) => ({
    functionCall: { id, name: call.name, args: inputObjectOf(call) },
    thoughtSignature: signature,
  }));
  const resultParts = made.map(({ call: { name, result }, id }) => ({
    functionResponse: { id, name, response: { output: result } },
  }));
  return [
    { role: 'model', parts: [...said, ...callParts] },
    { role: 'user', parts: resultParts },
  ];
}

/** The calls among the parts of a whole answer. */
export function callsIn(parts: Part[]): ToolRequest[] {
  const textSignature = parts.find((part) => !part.functionCall && part.thoughtSignature)?.thoughtSignature;
  return parts.flatMap(({ functionCall: { id, name, args = {} } = {}, thoughtSignature: signature }) => {
    const carried: z.infer<typeof carriedSchema> = { id, signature, textSignature };
    return name ? [{ id: id || newCallId(), name, input: JSON.stringify(args), carried }] : [];
  });
}

export function assertSoundCalls({ name }: Service, finishReason = ''): void {
  const fault = CALL_FAULTS.get(finishReason);
  if (!fault) return;
  const message = `${name} says that the model ${fault} (${finishReason}). Try again, or choose another model.`;
  throw new RapportError('PROVIDER_FAILED', message, { retryable: true });
}
