import { type Message, type Part, Role, type Task, TaskState } from '@a2a-js/sdk';
import type { PeerContext } from '../sql/peers.ts';

export interface PeerAnswer {
  /** With `asks`, the text is the agent's own question. With `failed`, it is the reason. */
  outcome: 'answered' | 'asks' | 'failed';
  text: string;
  context: PeerContext | undefined;
}

const OUTCOMES: Partial<Record<TaskState, PeerAnswer['outcome']>> = {
  [TaskState.TASK_STATE_COMPLETED]: 'answered',
  [TaskState.TASK_STATE_INPUT_REQUIRED]: 'asks',
  [TaskState.TASK_STATE_AUTH_REQUIRED]: 'failed',
  [TaskState.TASK_STATE_FAILED]: 'failed',
  [TaskState.TASK_STATE_REJECTED]: 'failed',
  [TaskState.TASK_STATE_CANCELED]: 'failed',
};

/** A file is named, and never fetched or read. */
function textOfPart({ content, filename, mediaType }: Part): string {
  if (content?.$case === 'text') return content.value;
  if (content?.$case === 'data') return `\n${JSON.stringify(content.value)}\n`;
  return content ? `\n[A file that was not opened: ${filename || mediaType || 'unnamed'}]\n` : '';
}

const textOf = (message: Message | undefined) => message?.parts.map(textOfPart).join('\n').trim() ?? '';
const contextOf = (contextId: string, taskId: string | null) => (contextId ? { contextId, taskId } : undefined);

export function answerInMessage(message: Message): PeerAnswer {
  return { outcome: 'answered', text: textOf(message), context: contextOf(message.contextId, null) };
}

/** Undefined while the task is still being worked on. */
export function answerInTask({ id, contextId, status, artifacts, history }: Task): PeerAnswer | undefined {
  const outcome = status && OUTCOMES[status.state];
  if (!outcome) return undefined;
  // An artifact's parts are the chunks in which it was streamed.
  const results = artifacts.map(({ parts }) => parts.map(textOfPart).join('').trim());
  const said = [textOf(status.message), ...results].filter(Boolean);
  const text = [...new Set(said)].join('\n\n') || textOf(history.findLast(({ role }) => role === Role.ROLE_AGENT));
  return { outcome, text, context: contextOf(contextId, outcome === 'asks' ? id : null) };
}
