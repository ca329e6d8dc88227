import { randomUUID } from 'node:crypto';
import {
  type AgentCard,
  type ListTasksRequest,
  type ListTasksResponse,
  type Message,
  Role,
  type SendMessageRequest,
  type Task,
  TaskState,
} from '@a2a-js/sdk';
import {
  ContentTypeNotSupportedError,
  PushNotificationNotSupportedError,
  RequestMalformedError,
  TaskNotCancelableError,
  UnsupportedOperationError,
} from '@a2a-js/sdk/errors';
import type { A2ARequestHandler } from '@a2a-js/sdk/server';
import { z } from 'zod';
import type { PairKey } from '../../../features/profiles/index.ts';
import type { Core } from '../../../open-core.ts';
import { toRapportError } from '../../../platform/errors.ts';
import { checkMessage } from '../../../platform/validate.ts';
import { MAX_KEPT_TASKS, type RecentTasks, ReplyTask } from './reply-task.ts';

const MAX_CONTEXT_ID_CHARACTERS = 200;

/** Checked before the SDK reads a message, as it would turn any value into text. */
export const sendingSchema = z.object({
  message: z.object({
    contextId: z.string().nullish(),
    parts: z.array(z.object({ text: z.string().nullish() })).min(1),
  }),
});

/** The words of a visitor's message, or the protocol's error for one that cannot be answered. */
export function textOf({ messageId, role, contextId, parts }: Message): string {
  if (!messageId) throw new RequestMalformedError('message.messageId is required.');
  if (role !== Role.ROLE_USER) throw new RequestMalformedError('message.role must be ROLE_USER.');
  if (contextId.length > MAX_CONTEXT_ID_CHARACTERS) {
    throw new RequestMalformedError(`message.contextId must be at most ${MAX_CONTEXT_ID_CHARACTERS} characters long.`);
  }
  const texts = parts.map(({ content }) => {
    if (content?.$case === 'text') return content.value;
    throw new ContentTypeNotSupportedError('This agent reads only text. Send no files or data parts.');
  });
  try {
    return checkMessage(texts.join('\n'));
  } catch (error) {
    throw new RequestMalformedError(toRapportError(error).message);
  }
}

const refusePushes = () => Promise.reject(new PushNotificationNotSupportedError());

/**
 * A2A's operations for one visitor and one persona. The SDK's own handler stops recording a task when its stream's
 * reader leaves, and would show it as working for ever.
 */
export class Visit implements A2ARequestHandler {
  readonly #core: Core;
  readonly #tasks: RecentTasks;
  readonly #pair: PairKey;
  readonly #card: AgentCard;

  readonly createTaskPushNotificationConfig = refusePushes;
  readonly getTaskPushNotificationConfig = refusePushes;
  readonly listTaskPushNotificationConfigs = refusePushes;
  readonly deleteTaskPushNotificationConfig = refusePushes;

  constructor(core: Core, tasks: RecentTasks, pair: PairKey, card: AgentCard) {
    this.#core = core;
    this.#tasks = tasks;
    this.#pair = pair;
    this.#card = card;
  }

  async getAgentCard(): Promise<AgentCard> {
    return this.#card;
  }

  async getAuthenticatedExtendedAgentCard(): Promise<AgentCard> {
    throw new UnsupportedOperationError('This agent has no extended card.');
  }

  async sendMessage(request: SendMessageRequest): Promise<Task> {
    const task = this.#start(request);
    if (!request.configuration?.returnImmediately) await task.ended;
    return task.snapshot();
  }

  async *sendMessageStream(request: SendMessageRequest): ReturnType<ReplyTask['watch']> {
    yield* this.#start(request).watch();
  }

  async *resubscribe({ id }: Pick<Task, 'id'>): ReturnType<ReplyTask['watch']> {
    const task = this.#tasks.get(this.#pair, id);
    if (!task.isRunning) throw new UnsupportedOperationError('That task has ended. Read it with GetTask.');
    yield* task.watch();
  }

  async getTask({ id }: Pick<Task, 'id'>): Promise<Task> {
    return this.#tasks.get(this.#pair, id).snapshot();
  }

  async cancelTask({ id }: Pick<Task, 'id'>): Promise<Task> {
    const task = this.#tasks.get(this.#pair, id);
    task.stop();
    await task.ended;
    const ended = task.snapshot();
    if (ended.status?.state !== TaskState.TASK_STATE_CANCELED) throw new TaskNotCancelableError('That task has ended.');
    return ended;
  }

  /** A page's token is the id of its first task. */
  async listTasks(request: ListTasksRequest): Promise<ListTasksResponse> {
    const { contextId, status, statusTimestampAfter, pageToken, pageSize = MAX_KEPT_TASKS, includeArtifacts } = request;
    const isWanted = (task: Task) =>
      (!contextId || task.contextId === contextId) &&
      (!status || task.status?.state === status) &&
      (!statusTimestampAfter || Date.parse(task.status?.timestamp ?? '') >= Date.parse(statusTimestampAfter));
    const wanted = this.#tasks
      .of(this.#pair)
      .map((task) => task.snapshot())
      .filter(isWanted);
    const start = pageToken ? wanted.findIndex(({ id }) => id === pageToken) : 0;
    if (start < 0) throw new RequestMalformedError('pageToken is out of date. Start from the first page.');
    if (!(pageSize >= 1)) throw new RequestMalformedError('pageSize must be at least 1.');
    const tasks = wanted
      .slice(start, start + pageSize)
      .map((task) => (includeArtifacts ? task : { ...task, artifacts: [] }));
    return { tasks, nextPageToken: wanted[start + pageSize]?.id ?? '', pageSize, totalSize: wanted.length };
  }

  #start({ message }: SendMessageRequest): ReplyTask {
    if (!message) throw new RequestMalformedError('message is required.');
    const text = textOf(message);
    if (message.taskId) {
      this.#tasks.get(this.#pair, message.taskId);
      throw new UnsupportedOperationError('A task takes one message. To go on, send its contextId without the taskId.');
    }
    const { turns, clock } = this.#core;
    const contextId = message.contextId || randomUUID();
    // An alias is looked up within the pair, and the prefix keeps it from being taken for a conversation's id.
    const request = { ...this.#pair, text, sessionId: `a2a:${contextId}` };
    return this.#tasks.add(
      this.#pair,
      () => new ReplyTask(contextId, clock, (listener) => turns.send(request, listener)),
    );
  }
}
