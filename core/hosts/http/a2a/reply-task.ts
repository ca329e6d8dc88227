import { randomUUID } from 'node:crypto';
import { EventEmitter, on } from 'node:events';
import { Artifact, Message, type StreamResponse, type Task, TaskState, type TaskStatus } from '@a2a-js/sdk';
import { TaskNotFoundError, UnsupportedOperationError } from '@a2a-js/sdk/errors';
import type { PairKey } from '../../../features/profiles/index.ts';
import { type Clock, isoTime } from '../../../platform/clock.ts';
import { toRapportError } from '../../../platform/errors.ts';
import type { HelpCard } from '../../../platform/help-card.ts';
import type { TurnListener } from '../../../turn/context.ts';
import type { ReplyPart } from '../../../turn/reply/parser.ts';
import type { Turn } from '../../../turn/turn-result.ts';

const replyArtifact = (text: string) => Artifact.fromJSON({ artifactId: 'reply', name: 'Reply', parts: [{ text }] });

function helpArtifact(help: HelpCard): Artifact {
  const lines = help.lines.map(({ name, phone }) => `${name}: ${phone}`);
  const text = [help.message, ...lines, `${help.directory.name}: ${help.directory.url}`, help.emergency].join('\n');
  const parts = [{ text }, { data: help, mediaType: 'application/json' }];
  return Artifact.fromJSON({ artifactId: 'help', name: help.title, parts });
}

/** One turn as an A2A task. It runs to its end whether or not anyone is watching. */
export class ReplyTask {
  readonly id = randomUUID();
  readonly contextId: string;
  /** Settles, and never rejects, once the status is final. */
  readonly ended: Promise<void>;
  readonly #clock: Clock;
  readonly #stopper = new AbortController();
  readonly #watchers = new EventEmitter().setMaxListeners(0);
  #status: TaskStatus;
  #help: Artifact | undefined;
  #hasThought = false;
  #speech = '';
  #sent = '';

  constructor(contextId: string, clock: Clock, send: (listener: TurnListener) => Promise<Turn>) {
    this.contextId = contextId;
    this.#clock = clock;
    this.#status = this.#statusNow(TaskState.TASK_STATE_WORKING);
    this.ended = send({
      signal: this.#stopper.signal,
      onPart: (part) => this.#hear(part),
      // After a call the model starts afresh, and may not mark its thought this time.
      onTool: () => {
        this.#hasThought = false;
      },
      onCare: ({ help }) => help && this.#offer(help),
    }).then(
      ({ response }) => this.#complete(response),
      (error) => this.#fail(error),
    );
  }

  get isRunning(): boolean {
    return this.#status.state === TaskState.TASK_STATE_WORKING;
  }

  snapshot(): Task {
    const artifacts = [...(this.#sent ? [replyArtifact(this.#sent)] : []), ...(this.#help ? [this.#help] : [])];
    return {
      id: this.id,
      contextId: this.contextId,
      status: this.#status,
      artifacts,
      history: [],
      metadata: undefined,
    };
  }

  /** The task as it stands, then each change until it ends. */
  async *watch(): AsyncGenerator<StreamResponse, void, undefined> {
    const changes = this.isRunning ? on(this.#watchers, 'change', { close: ['end'] }) : [];
    yield { payload: { $case: 'task', value: this.snapshot() } };
    for await (const [payload] of changes) yield { payload };
  }

  stop(): void {
    this.#stopper.abort();
  }

  /** Words that follow no thought may yet turn out to be one, so they are held until the reply is whole. */
  #hear({ type, delta, restart }: ReplyPart): void {
    if (type === 'thought') {
      this.#hasThought = true;
      return;
    }
    this.#speech = restart ? delta : this.#speech + delta;
    if (this.#hasThought) this.#say(this.#speech, false);
  }

  #say(speech: string, lastChunk: boolean): void {
    const append = this.#sent !== '' && speech.startsWith(this.#sent);
    const news = append ? speech.slice(this.#sent.length) : speech;
    this.#sent = speech;
    this.#publishArtifact(replyArtifact(news), append, lastChunk);
  }

  #offer(help: HelpCard): void {
    this.#help = helpArtifact(help);
    this.#publishArtifact(this.#help, false, true);
  }

  #complete(response: string): void {
    this.#say(response, true);
    this.#end(this.#statusNow(TaskState.TASK_STATE_COMPLETED));
  }

  /** The visitor gets only the code, as the message may name the owner's model server or files. */
  #fail(thrown: unknown): void {
    const { code, retryable } = toRapportError(thrown);
    const text = `The companion could not answer (${code}). ${retryable ? 'Try again later.' : 'Tell its owner.'}`;
    const about = { messageId: randomUUID(), taskId: this.id, contextId: this.contextId };
    const reason = Message.fromJSON({ ...about, role: 'ROLE_AGENT', parts: [{ text }] });
    const { TASK_STATE_CANCELED, TASK_STATE_FAILED } = TaskState;
    this.#end(code === 'CANCELLED' ? this.#statusNow(TASK_STATE_CANCELED) : this.#statusNow(TASK_STATE_FAILED, reason));
  }

  #end(status: TaskStatus): void {
    this.#status = status;
    this.#publish({ $case: 'statusUpdate', value: { ...this.#subject(), status } });
    this.#watchers.emit('end');
  }

  #statusNow(state: TaskState, message?: Message): TaskStatus {
    return { state, message, timestamp: isoTime(this.#clock.now()) };
  }

  #subject() {
    return { taskId: this.id, contextId: this.contextId, metadata: undefined };
  }

  #publishArtifact(artifact: Artifact, append: boolean, lastChunk: boolean): void {
    this.#publish({ $case: 'artifactUpdate', value: { ...this.#subject(), artifact, append, lastChunk } });
  }

  #publish(payload: StreamResponse['payload']): void {
    this.#watchers.emit('change', payload);
  }
}

export const MAX_KEPT_TASKS = 50;
export const MAX_RUNNING_TASKS = 8;

/** Each visitor's latest tasks, in memory. The conversations themselves are stored like anyone's. */
export class RecentTasks {
  #entries: (PairKey & { task: ReplyTask })[] = [];

  /** The newest first. */
  of({ personaKey, userId }: PairKey): ReplyTask[] {
    const own = this.#entries.filter((entry) => entry.userId === userId && entry.personaKey === personaKey);
    return own.map(({ task }) => task);
  }

  /** Another's task gets the same answer as one that never was. */
  get(owner: PairKey, id: string): ReplyTask {
    const found = this.of(owner).find((task) => task.id === id);
    if (found) return found;
    throw new TaskNotFoundError(`There is no such task. Only your last ${MAX_KEPT_TASKS} are kept, until a restart.`);
  }

  /** `start` is called only if the visitor has room for another task. */
  add(owner: PairKey, start: () => ReplyTask): ReplyTask {
    const own = this.#entries.filter(({ userId }) => userId === owner.userId);
    if (own.filter(({ task }) => task.isRunning).length >= MAX_RUNNING_TASKS) {
      throw new UnsupportedOperationError(`You have ${MAX_RUNNING_TASKS} tasks running. Wait for one, or cancel it.`);
    }
    const oldest = own.length >= MAX_KEPT_TASKS ? own.findLast(({ task }) => !task.isRunning) : undefined;
    const task = start();
    this.#entries = [{ ...owner, task }, ...this.#entries.filter((entry) => entry !== oldest)];
    return task;
  }

  /** Stops and forgets the tasks of those who are no longer welcome. */
  drop(isUnwelcome: (owner: PairKey) => boolean): void {
    for (const { task } of this.#entries.filter(isUnwelcome)) task.stop();
    this.#entries = this.#entries.filter((entry) => !isUnwelcome(entry));
  }
}
