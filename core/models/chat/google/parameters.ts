import type { GenerateContentParameters, ThinkingConfig, ThinkingLevel } from '@google/genai';
import type { ModelRequest } from '../language-model.ts';
import { alternating, openedByUser } from '../messages.ts';
import { type ServiceCall, withSchemaInstruction } from '../remote/service.ts';
import { contentsOfStep, toolConfigOf } from './tools.ts';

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
