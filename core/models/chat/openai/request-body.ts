import type { ChatCompletionCreateParamsStreaming } from 'openai/resources/chat/completions';
import type { ModelRequest, ModelTools, ToolStep } from '../language-model.ts';
import { alternating, inputObjectOf, openedByUser } from '../messages.ts';
import { type ServiceCall, schemaToSend, withSchemaInstruction } from '../remote/service.ts';
import { carriedSchema } from './tool-calls.ts';

type Body = ChatCompletionCreateParamsStreaming;

export function optionalFeatures({ jsonSchema, reasoning }: ModelRequest): Record<string, RegExp> {
  const blamesFormat = /response[_ ]format|json[_ ](?:schema|object|mode)|structured output|grammar/i;
  return {
    ...(jsonSchema && { jsonSchema: blamesFormat, jsonObject: blamesFormat }),
    ...(!reasoning && { reasoningOff: /reasoning|\bthink/i }),
    usage: /stream_options|include_usage/i,
    temperature: /temperature/i,
    maxTokens: /max_tokens/i,
    maxCompletionTokens: /max_(?:completion_)?tokens/i,
    systemRole: /system (?:role|message|prompt)|developer instruction|only user and assistant/i,
    greetingFirst: /must alternate|first message|start with a user/i,
  };
}

function messagesOf({ request, refused }: ServiceCall): Body['messages'] {
  const system = request.jsonSchema && refused.has('jsonSchema') ? withSchemaInstruction(request) : request.system;
  const hasSystemRole = system !== '' && !refused.has('systemRole');
  const merged = alternating(hasSystemRole ? request.messages : [{ role: 'user', text: system }, ...request.messages]);
  const turns = refused.has('greetingFirst') ? openedByUser(merged) : merged;
  const messages = turns.map(({ role, text }) => ({ role, content: text }));
  return hasSystemRole ? [{ role: 'system', content: system }, ...messages] : messages;
}

function messagesOfStep({ text, calls }: ToolStep): Body['messages'] {
  const tool_calls = calls.map((call) => ({
    id: call.id,
    type: 'function' as const,
    function: { name: call.name, arguments: JSON.stringify(inputObjectOf(call)) },
    ...carriedSchema.parse(call.carried).call,
  }));
  return [
    { role: 'assistant', content: text, tool_calls, ...carriedSchema.parse(calls[0]?.carried).message },
    ...calls.map(({ id, result }) => ({ role: 'tool' as const, tool_call_id: id, content: result })),
  ];
}

function toolFields({ offered, mayCall }: ModelTools, { refused }: ServiceCall): Pick<Body, 'tools' | 'tool_choice'> {
  const tools = offered.map((tool) => ({
    type: 'function' as const,
    function: { name: tool.name, description: tool.description, parameters: schemaToSend(tool, refused) },
  }));
  return { tools, ...(!mayCall && { tool_choice: 'none' }) };
}

function formatOf({ request: { jsonSchema }, refused }: ServiceCall): Body['response_format'] {
  if (!jsonSchema || refused.has('jsonObject')) return undefined;
  if (refused.has('jsonSchema')) return { type: 'json_object' };
  return { type: 'json_schema', json_schema: { name: 'answer', schema: jsonSchema } };
}

export function requestBody(call: ServiceCall): Body {
  const { modelId, request, refused } = call;
  const limitField = refused.has('maxTokens') ? 'max_completion_tokens' : 'max_tokens';
  return {
    model: modelId,
    messages: [...messagesOf(call), ...(request.tools?.steps ?? []).flatMap(messagesOfStep)],
    stream: true,
    response_format: formatOf(call),
    ...(request.tools && toolFields(request.tools, call)),
    ...(!refused.has('usage') && { stream_options: { include_usage: true } }),
    ...(!refused.has('temperature') && { temperature: request.temperature }),
    ...(!refused.has('maxCompletionTokens') && { [limitField]: request.maxOutputTokens }),
    ...(!request.reasoning && !refused.has('reasoningOff') && { reasoning_effort: 'none' }),
  };
}
