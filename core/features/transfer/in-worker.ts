import { parentPort, Worker } from 'node:worker_threads';
import { cancelled, type ErrorJson, RapportError, toRapportError } from '../../platform/errors.ts';

export interface Progress {
  doneBytes: number;
  totalBytes: number;
}

export interface Supervision {
  signal: AbortSignal;
  onProgress(progress: Progress): void;
}

type Posted<Result> = { progress: Progress } | { result: Result } | { error: ErrorJson };

const PROGRESS_EVERY_MS = 100;
/** Left alone, V8 lets the garbage of a fast parser grow to several times what is live. */
const YOUNG_GENERATION_MB = 16;
/** Long enough for the next file of a list, since starting a thread takes longer than reading a small file. */
const IDLE_MS = 3_000;

/** A thread that does one job at a time. Cancelling asks it to stop: ending it inside SQLite could crash the process. */
export class JobThread {
  readonly #entry: URL;
  #worker: Worker | undefined;
  #idle: NodeJS.Timeout | undefined;

  constructor(entry: URL) {
    this.#entry = entry;
  }

  async run<Result>(job: object, { signal, onProgress }: Supervision): Promise<Result> {
    if (signal.aborted) throw cancelled();
    clearTimeout(this.#idle);
    const worker = this.#worker ?? this.#start();
    const { promise, resolve, reject } = Promise.withResolvers<Result>();
    const stop = () => worker.postMessage(null);
    const onMessage = (posted: Posted<Result>) => {
      if ('progress' in posted) onProgress(posted.progress);
      else if ('error' in posted) reject(RapportError.fromJSON(posted.error));
      else resolve(posted.result);
    };
    signal.addEventListener('abort', stop);
    worker.on('message', onMessage).on('error', reject).ref();
    worker.postMessage(job);
    try {
      return await promise;
    } catch (error) {
      throw toRapportError(error);
    } finally {
      signal.removeEventListener('abort', stop);
      worker.off('message', onMessage).off('error', reject).unref();
      this.#idle = setTimeout(() => void this.close(), IDLE_MS).unref();
    }
  }

  /** Call it between jobs. The next one starts a new thread. */
  async close(): Promise<void> {
    clearTimeout(this.#idle);
    const worker = this.#worker;
    this.#worker = undefined;
    await worker?.terminate();
  }

  #start(): Worker {
    const resourceLimits = { maxYoungGenerationSizeMb: YOUNG_GENERATION_MB };
    // The host's own flags, such as --input-type, would stop a file from loading.
    this.#worker = new Worker(this.#entry, { execArgv: [], resourceLimits }).on('error', () => void this.close());
    return this.#worker;
  }
}

export function runInWorker<Result>(entry: URL, job: object, supervision: Supervision): Promise<Result> {
  const thread = new JobThread(entry);
  return thread.run<Result>(job, supervision).finally(() => thread.close());
}

/** The other end of a `JobThread`, for a worker's entry file. */
export function doJobs<Job, Result>(work: (job: Job, supervision: Supervision) => Promise<Result> | Result): void {
  const post = (posted: Posted<Result>) => parentPort?.postMessage(posted);
  let controller = new AbortController();
  let reportedAt = Number.NEGATIVE_INFINITY;
  const onProgress = (progress: Progress) => {
    if (performance.now() - reportedAt < PROGRESS_EVERY_MS) return;
    reportedAt = performance.now();
    post({ progress });
  };
  parentPort?.on('message', async (job: Job | null) => {
    if (job === null) return controller.abort(cancelled());
    controller = new AbortController();
    try {
      post({ result: await work(job, { signal: controller.signal, onProgress }) });
    } catch (error) {
      post({ error: toRapportError(error).toJSON() });
    }
  });
}
