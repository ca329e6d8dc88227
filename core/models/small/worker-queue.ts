import { Worker } from 'node:worker_threads';
import { closed, type ErrorJson, RapportError } from '../../platform/errors.ts';
import type { Urgency } from './types.ts';

/** What a worker posts, once, for each message. */
export type Answer<Result> = { result: Result } | { error: ErrorJson };

interface Waiting<Job, Result> {
  job: Job;
  resolve(result: Result): void;
  reject(error: unknown): void;
}

/** V8 lets garbage grow in proportion to these, and by default that is tens of megabytes a thread. Jobs need far less. */
const HEAP_LIMITS = { maxYoungGenerationSizeMb: 8, maxOldGenerationSizeMb: 512 };

class WorkerDied extends Error {}

/**
 * Gives one job at a time to a worker thread, turn work first. The thread starts on first use, holds the process
 * open only while it works, and is replaced if it dies.
 */
export class WorkerQueue<Job, Result> {
  readonly #entry: URL;
  readonly #waiting: Record<Urgency, Waiting<Job, Result>[]> = { turn: [], background: [] };
  #worker: Worker | undefined;
  #draining: Promise<void> | undefined;
  #closed = false;

  constructor(entry: URL) {
    this.#entry = entry;
  }

  run(job: Job, urgency: Urgency): Promise<Result> {
    if (this.#closed) return Promise.reject(closed());
    return new Promise((resolve, reject) => {
      this.#waiting[urgency].push({ job, resolve, reject });
      this.#draining ??= this.#drain();
    });
  }

  /** Refuses what is waiting, but lets the running job end: stopping a thread inside native code can crash the process. */
  async close(): Promise<void> {
    this.#closed = true;
    for (const queue of Object.values(this.#waiting)) for (const { reject } of queue.splice(0)) reject(closed());
    await this.#draining;
    await this.#worker?.terminate();
  }

  async #drain(): Promise<void> {
    for (let next = this.#next(); next; next = this.#next()) {
      await this.#sendTwiceIfNeeded(next.job).then(next.resolve, next.reject);
    }
    this.#worker?.unref();
    this.#draining = undefined;
  }

  #next() {
    return this.#waiting.turn.shift() ?? this.#waiting.background.shift();
  }

  async #sendTwiceIfNeeded(job: Job, isRetry = false): Promise<Result> {
    try {
      return await this.#send(job);
    } catch (error) {
      if (!(error instanceof WorkerDied)) throw error;
      if (!isRetry) return this.#sendTwiceIfNeeded(job, true);
      const message = `The local models stopped twice (${error.message}). Try again, or run \`rapport doctor\`.`;
      throw new RapportError('INTERNAL', message, { retryable: true, cause: error });
    }
  }

  async #send(job: Job): Promise<Result> {
    const worker = this.#worker ?? this.#start();
    const { promise, resolve, reject } = Promise.withResolvers<Answer<Result>>();
    const onError = (error: Error) => reject(new WorkerDied(error.message, { cause: error }));
    const onExit = (code: number) => reject(new WorkerDied(`exit code ${code}`));
    worker.on('message', resolve).on('error', onError).on('exit', onExit).ref();
    try {
      worker.postMessage(job);
      const answer = await promise;
      if ('error' in answer) throw RapportError.fromJSON(answer.error);
      return answer.result;
    } finally {
      worker.off('message', resolve).off('error', onError).off('exit', onExit);
    }
  }

  #start(): Worker {
    // The host's own flags, such as --input-type, would stop a file from loading.
    const worker = new Worker(this.#entry, { execArgv: [], resourceLimits: HEAP_LIMITS });
    const forget = () => {
      if (this.#worker === worker) this.#worker = undefined;
    };
    this.#worker = worker.on('error', forget).on('exit', forget);
    return worker;
  }
}
