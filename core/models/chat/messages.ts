import type { ModelMessage, ModelRequest } from './language-model.ts';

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
