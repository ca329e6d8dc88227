import { randomBytes } from 'node:crypto';
import type { ModelMessage, ModelRequest, ToolRequest, ToolStep } from './language-model.ts';
import { isRecord, parseJson } from './parse-json.ts';

/** Drops empty messages and joins neighbours of one role: many chat templates refuse both. */
export function alternating(messages: ModelMessage[]): ModelMessage[] {
  const merged: ModelMessage[] = [];
  for (const { role, text } of messages) {
    if (text.trim() === '') continue;
    const previous = merged.at(-1);
    if (previous?.role === role) previous.text += `\n\n${text}`;
    else merged.push({ role, text });
  }
  return merged;
}

/** For models that refuse a conversation that the companion's greeting opens. */
export function openedByUser(messages: ModelMessage[]): ModelMessage[] {
  return messages[0]?.role === 'user' ? messages : [{ role: 'user', text: '(The conversation begins.)' }, ...messages];
}

/** Every text of the conversation that a request holds. */
export function textsOf({ system, messages, tools }: ModelRequest): string[] {
  const steps = tools?.steps ?? [];
  const ofCalls = steps.flatMap(({ calls }) => calls.flatMap(({ input, result }) => [input, result]));
  return [system, ...[...messages, ...steps].map(({ text }) => text), ...ofCalls];
}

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

/** How much of `text` is certain not to be part of a stop text, and whether one has appeared. */
export function beforeStop(text: string, stopTexts: readonly string[]): { length: number; stops: boolean } {
  const found = stopTexts.map((stop) => text.indexOf(stop)).filter((index) => index >= 0);
  if (found.length > 0) return { length: Math.min(...found), stops: true };
  let length = Math.max(0, text.length - Math.max(0, ...stopTexts.map((stop) => stop.length)));
  while (length < text.length && !stopTexts.some((stop) => stop.startsWith(text.slice(length)))) length++;
  return { length, stops: false };
}
