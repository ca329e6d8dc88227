import { parentPort, Worker } from 'node:worker_threads';
import { cancelled, closed, type ErrorJson, RapportError, toRapportError } from './errors.ts';

/** Work for a turn overtakes background work that is waiting. */
export type Urgency = 'turn' | 'background';

export interface Progress {
  doneBytes: number;
  totalBytes: number;
}

export interface Supervision {
  signal: AbortSignal;
  onProgress(progress: Progress): void;
}

type JobOptions = Partial<Supervision> & { urgency?: Urgency };
type Order<Job> = { job: Job } | 'stop';
type Report<Result> = { progress: Progress } | { result: Result } | { error: ErrorJson };

interface ThreadOptions {
  /** For small, frequent jobs that are safe to repeat: the thread stays, and a job that it dies on gets a second try. */
  resident?: boolean;
  /** Cancelling ends the thread instead of asking it to stop. Not for native code, where that can crash the process. */
  interruptible?: boolean;
}

/** V8 lets garbage grow in proportion to these, and by default to several times what is live. */
const RESIDENT_HEAP = { maxYoungGenerationSizeMb: 8, maxOldGenerationSizeMb: 512 };
const BULK_HEAP = { maxYoungGenerationSizeMb: 16 };
/** Long enough for the next file of a list, since starting a thread takes longer than reading a small file. */
const IDLE_MS = 3_000;
const PROGRESS_EVERY_MS = 100;

/**
 * Gives one job at a time to a thread whose entry file calls `doJobs`. The thread starts on first use, holds the
 * process open only while it works, and is replaced if it dies.
 */
export class JobThread<Job, Result> {
  readonly #entry: URL;
  readonly #options: ThreadOptions;
  readonly #waiting: Record<Urgency, (() => Promise<void>)[]> = { turn: [], background: [] };
  #worker: Worker | undefined;
  #draining: Promise<void> | undefined;
  #idle: NodeJS.Timeout | undefined;
  #closed = false;

  constructor(entry: URL, options: ThreadOptions = {}) {
    this.#entry = entry;
    this.#options = options;
  }

  run(job: Job, options: JobOptions = {}): Promise<Result> {
    return new Promise((resolve, reject) => {
      this.#waiting[options.urgency ?? 'background'].push(() => this.#attempt(job, options).then(resolve, reject));
      this.#draining ??= this.#drain();
    });
  }

  /** Refuses what is waiting, but lets the running job end. */
  async close(): Promise<void> {
    this.#closed = true;
    await this.#draining;
    await this.#end();
  }

  async #drain(): Promise<void> {
    clearTimeout(this.#idle);
    const take = () => this.#waiting.turn.shift() ?? this.#waiting.background.shift();
    for (let next = take(); next; next = take()) await next();
    this.#worker?.unref();
    this.#draining = undefined;
    if (!this.#options.resident) this.#idle = setTimeout(() => void this.#end(), IDLE_MS).unref();
  }

  async #attempt(job: Job, options: JobOptions, isRetry = false): Promise<Result> {
    if (this.#closed) throw closed();
    if (options.signal?.aborted) throw cancelled();
    try {
      return await this.#send(job, options);
    } catch (error) {
      if (error instanceof RapportError) throw error;
      if (options.signal?.aborted) throw cancelled();
      if (!this.#options.resident) throw toRapportError(error);
      if (!isRetry) return this.#attempt(job, options, true);
      const reason = error instanceof Error ? error.message : error;
      const message = `The local models stopped twice (${reason}). Try again, or run \`rapport doctor\`.`;
      throw new RapportError('INTERNAL', message, { retryable: true, cause: error });
    }
  }

  async #send(job: Job, { signal, onProgress }: JobOptions): Promise<Result> {
    const worker = this.#worker ?? this.#start();
    const order = (order: Order<Job>) => worker.postMessage(order);
    const { promise, resolve, reject } = Promise.withResolvers<Result>();
    const onReport = (report: Report<Result>) => {
      if ('progress' in report) onProgress?.(report.progress);
      else if ('error' in report) reject(RapportError.fromJSON(report.error));
      else resolve(report.result);
    };
    const onExit = (code: number) => reject(new Error(`a worker ended with exit code ${code}`));
    const stop = () => (this.#options.interruptible ? void this.#end() : order('stop'));
    signal?.addEventListener('abort', stop);
    worker.on('message', onReport).on('error', reject).on('exit', onExit).ref();
    try {
      order({ job });
      return await promise;
    } finally {
      signal?.removeEventListener('abort', stop);
      worker.off('message', onReport).off('error', reject).off('exit', onExit);
    }
  }

  #start(): Worker {
    const resourceLimits = this.#options.resident ? RESIDENT_HEAP : BULK_HEAP;
    // The host's own flags, such as --input-type, would stop a file from loading.
    const worker = new Worker(this.#entry, { execArgv: [], resourceLimits });
    const forget = () => {
      if (this.#worker === worker) this.#worker = undefined;
    };
    this.#worker = worker.on('error', forget).on('exit', forget);
    return worker;
  }

  async #end(): Promise<void> {
    clearTimeout(this.#idle);
    const worker = this.#worker;
    this.#worker = undefined;
    await worker?.terminate();
  }
}

/** One job, in a thread of its own. */
export function runInWorker<Result>(
  entry: URL,
  job: object,
  options: JobOptions & ThreadOptions = {},
): Promise<Result> {
  const thread = new JobThread<object, Result>(entry, options);
  return thread.run(job, options).finally(() => thread.close());
}

/** The other end of a `JobThread`, for a worker's entry file. */
export function doJobs<Job, Result>(work: (job: Job, supervision: Supervision) => Promise<Result> | Result): void {
  const report = (report: Report<Result>) => parentPort?.postMessage(report);
  let controller = new AbortController();
  let reportedAt = Number.NEGATIVE_INFINITY;
  const onProgress = (progress: Progress) => {
    if (progress.doneBytes !== progress.totalBytes && performance.now() - reportedAt < PROGRESS_EVERY_MS) return;
    reportedAt = performance.now();
    report({ progress });
  };
  parentPort?.on('message', async (order: Order<Job>) => {
    if (order === 'stop') return controller.abort(cancelled());
    controller = new AbortController();
    try {
      report({ result: await work(order.job, { signal: controller.signal, onProgress }) });
    } catch (error) {
      report({ error: toRapportError(error).toJSON() });
    }
  });
}
