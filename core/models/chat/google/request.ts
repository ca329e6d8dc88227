import type {
  Content,
  FunctionCallingConfigMode,
  GenerateContentConfig,
  GenerateContentParameters,
  Part,
  ThinkingConfig,
  ThinkingLevel,
} from '@google/genai';
import { z } from 'zod';
import { RapportError } from '../../../platform/errors.ts';
import type { ModelRequest, ModelTools, ToolRequest, ToolStep } from '../language-model.ts';
import { alternating, inputObjectOf, newCallId, openedByUser } from '../messages.ts';
import { type Service, type ServiceCall, schemaToSend, withSchemaInstruction } from '../remote/service.ts';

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

const REASONING_BUDGET_TOKENS = 1_024;
/** Gemini 2.5 Pro cannot switch thinking off. */
const SMALLEST_PRO_BUDGET_TOKENS = 128;

export function optionalFeatures({ jsonSchema }: ModelRequest): Record<string, RegExp> {
  return {
    ...(jsonSchema && { jsonSchema: /schema|json mode|mime_?type/i }),
    thinking: /thinking/i,
    temperature: /temperature/i,
    systemRole: /(?:developer|system)[_ ]?instruction/i,
  };
}

function thinkingOf(modelId: string, reasoning: boolean): ThinkingConfig | undefined {
  if (/gemini-(?:1\.|2\.0)|gemma/.test(modelId)) return undefined;
  if (!modelId.includes('gemini-2.5')) return { thinkingLevel: 'LOW' as ThinkingLevel };
  if (reasoning) return { thinkingBudget: REASONING_BUDGET_TOKENS };
  return { thinkingBudget: modelId.includes('pro') ? SMALLEST_PRO_BUDGET_TOKENS : 0 };
}

export function parametersOf({ modelId, request, refused, signal }: ServiceCall): GenerateContentParameters {
  const { jsonSchema, tools } = request;
  const sendsSchema = jsonSchema !== undefined && !refused.has('jsonSchema');
  const system = jsonSchema && !sendsSchema ? withSchemaInstruction(request) : request.system;
  const opening = refused.has('systemRole') ? system : '';
  const turns = openedByUser(alternating([{ role: 'user', text: opening }, ...request.messages]));
  const contents = turns.map(({ role, text }) => ({ role: role === 'user' ? 'user' : 'model', parts: [{ text }] }));
  return {
    model: modelId,
    contents: [...contents, ...(tools?.steps ?? []).flatMap(contentsOfStep)],
    config: {
      abortSignal: signal,
      maxOutputTokens: request.maxOutputTokens,
      ...(system !== opening && { systemInstruction: system }),
      ...(!refused.has('temperature') && { temperature: request.temperature }),
      ...(!refused.has('thinking') && { thinkingConfig: thinkingOf(modelId, request.reasoning) }),
      ...(sendsSchema && { responseMimeType: 'application/json', responseJsonSchema: jsonSchema }),
      ...(tools && toolConfigOf(tools, refused)),
    },
  };
}
