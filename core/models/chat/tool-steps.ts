import { randomBytes } from 'node:crypto';
import type { ModelRequest, ToolRequest, ToolStep } from './language-model.ts';
import { isRecord, parseJson } from './parse-json.ts';

/** Nine letters and digits, since Mistral's service and chat templates accept no other kind of id. */
export function newCallId(): string {
  return randomBytes(5).toString('hex').slice(1);
}

/** A past call's input, to show to the model again. Services refuse a history that holds anything but an object. */
export function inputObjectOf({ input }: ToolRequest): Record<string, unknown> {
  const value = parseJson(input);
  return isRecord(value) ? value : {};
}

function toldInWords({ text, calls }: ToolStep): string[] {
  const results = calls.map(({ name, input, result }) => `You used ${name} with ${input || '{}'}. It gave:\n${result}`);
  return text.trim() === '' ? results : [`You have already written:\n${text}`, ...results];
}

/** The same request with no tools to call. What has been called already is told in the last message. */
export function withoutTools({ tools, ...request }: ModelRequest): ModelRequest {
  if (!tools?.steps.length) return request;
  const text = ['<context>', ...tools.steps.flatMap(toldInWords), 'Now answer in words.', '</context>'].join('\n');
  return { ...request, messages: [...request.messages, { role: 'user', text }] };
}
