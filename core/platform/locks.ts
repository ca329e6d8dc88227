import { addAbortListener } from 'node:events';
import * as threads from 'node:worker_threads';

/** The exclusive Web Lock, within one thread, for a Node before 24.5. */
export class ThreadLocks {
  /** By name, how to wake each request. The first holds the lock. */
  readonly #queues = new Map<string, (() => void)[]>();

  async request<Result>(name: string, { signal }: { signal?: AbortSignal }, work: () => Promise<Result>) {
    signal?.throwIfAborted();
    const { promise: granted, resolve: grant, reject } = Promise.withResolvers<void>();
    const queue = this.#queues.get(name) ?? [];
    this.#queues.set(name, queue);
    if (queue.push(grant) === 1) grant();
    const listener = signal && addAbortListener(signal, () => reject(signal.reason));
    try {
      await granted;
      return await work();
    } finally {
      listener?.[Symbol.dispose]();
      queue.splice(queue.indexOf(grant), 1);
      if (queue.length === 0) this.#queues.delete(name);
      queue[0]?.();
    }
  }
}

/** Shared on purpose: it is how the cores in one process take turns. */
const locks: Pick<ThreadLocks, 'request'> = threads.locks ?? new ThreadLocks();

/** Runs `work` after all earlier work under that name. `signal` ends the wait with its reason, but not the work. */
export function withLock<Result>(name: string, work: () => Promise<Result>, signal?: AbortSignal): Promise<Result> {
  return locks.request(name, { signal }, work);
}
