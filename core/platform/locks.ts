// An older Node has no `locks`, and a named import would fail there before the version is checked.
import threads from 'node:worker_threads';

/**
 * Runs `work` after all earlier work under that name, by any core in this process. `signal` ends the wait with its
 * reason, but not the work.
 */
export function withLock<Result>(name: string, work: () => Promise<Result>, signal?: AbortSignal): Promise<Result> {
  return threads.locks.request(name, { signal }, work);
}
