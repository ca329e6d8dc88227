/** A worker for testing `JobThread`: it echoes a job's name with its thread id, unless the job tells it otherwise. */
import { once } from 'node:events';
import { threadId } from 'node:worker_threads';
import { RapportError } from '../../core/platform/errors.ts';
import { doJobs } from '../../core/platform/workers.ts';

doJobs(async ({ name, crashes, refuses, waits, spins }, { signal, onProgress }) => {
  // The count is in shared memory, so that it outlives the thread.
  if (crashes && Atomics.sub(crashes, 0, 1) > 0) {
    await new Promise(() =>
      setImmediate(() => {
        throw new Error('out of cheese');
      }),
    );
  }
  if (refuses) throw new RapportError('MODEL_INVALID', 'Refused.');
  onProgress({ doneBytes: 1, totalBytes: 2 });
  if (waits) await once(signal, 'abort');
  if (spins) Atomics.wait(new Int32Array(new SharedArrayBuffer(4)), 0, 0);
  signal.throwIfAborted();
  return { name, threadId };
});
