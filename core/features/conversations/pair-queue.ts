import { cancelled, closed } from '../../platform/errors.ts';
import { withLock } from '../../platform/locks.ts';
import type { Pair } from '../profiles/index.ts';

interface Task {
  pairId: number;
  conversationId: string | undefined;
  controller: AbortController;
  /** Fires when the user asks for something that has to wait for this task. */
  wanted: AbortController;
  settled: Promise<unknown>;
}

interface TaskOptions {
  /** Lets `stop` find the task. */
  conversationId?: string;
  signal?: AbortSignal;
  /** Whether a stop ends the wait for its place. Without it the work always runs, as it may have something to store. */
  mayLeave?: boolean;
  /** Whether nobody is waiting for it. */
  isBackground?: boolean;
}

/** Runs a pair's turns and rewinds one at a time, in order, also across the cores that share a folder. */
export class PairQueue {
  readonly #folder: string;
  readonly #tasks = new Set<Task>();
  #isClosed = false;

  constructor(folder: string) {
    this.#folder = folder;
  }

  async run<Result>(
    pair: Pair,
    work: (signal: AbortSignal) => Result | Promise<Result>,
    { conversationId, signal: callerSignal, mayLeave, isBackground }: TaskOptions = {},
  ): Promise<Result> {
    if (this.#isClosed) throw closed();
    const controller = new AbortController();
    const signal = callerSignal ? AbortSignal.any([controller.signal, callerSignal]) : controller.signal;
    const name = `rapport:${this.#folder}:pair:${pair.id}`;
    const result = withLock(name, async () => work(signal), mayLeave ? signal : undefined);
    for (const earlier of this.#tasks) if (earlier.pairId === pair.id && !isBackground) earlier.wanted.abort();
    const settled = result.catch(() => undefined);
    const task = { pairId: pair.id, conversationId, controller, wanted: new AbortController(), settled };
    this.#tasks.add(task);
    try {
      return await result;
    } finally {
      this.#tasks.delete(task);
    }
  }

  isAnswering(conversationId: string): boolean {
    return [...this.#tasks].some((task) => task.conversationId === conversationId);
  }

  /** Fires once the reply that is being written in a conversation keeps the user's later work waiting. */
  holdsUpOthers(conversationId: string): AbortSignal | undefined {
    return [...this.#tasks].find((task) => task.conversationId === conversationId)?.wanted.signal;
  }

  /** Gives a way to stop the replies that a conversation is owed now, and none that are asked for later. */
  stopperOf(conversationId: string): () => void {
    const tasks = [...this.#tasks].filter((task) => task.conversationId === conversationId);
    return () => {
      for (const { controller } of tasks) controller.abort(cancelled());
    };
  }

  /** Stops the replies of a conversation, or of a whole pair, and waits until what they had is stored. */
  async stop(scope: { conversationId: string } | { pairId: number } | 'all'): Promise<boolean> {
    const tasks = [...this.#tasks].filter(
      (task) =>
        scope === 'all' ||
        ('pairId' in scope ? task.pairId === scope.pairId : task.conversationId === scope.conversationId),
    );
    for (const { controller } of tasks) controller.abort(cancelled());
    await Promise.all(tasks.map(({ settled }) => settled));
    return tasks.length > 0;
  }

  async close(): Promise<void> {
    this.#isClosed = true;
    await this.stop('all');
  }
}
