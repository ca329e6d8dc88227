import { parentPort } from 'node:worker_threads';
import { toRapportError } from '../../platform/errors.ts';
import type { Job, WindowOutput } from './worker/jobs.ts';
import { loadModel, type OnnxModel, runModel } from './worker/onnx-model.ts';
import type { Answer } from './worker-queue.ts';

function serve(port: NonNullable<typeof parentPort>): void {
  const loaded = new Map<string, OnnxModel>();

  async function answer(job: Job): Promise<Answer<WindowOutput[]>> {
    try {
      const model = loaded.get(job.model.weights) ?? (await loadModel(job.model));
      loaded.set(job.model.weights, model);
      return { result: await runModel(model, job) };
    } catch (error) {
      return { error: toRapportError(error).toJSON() };
    }
  }

  port.on('message', async (job: Job) => port.postMessage(await answer(job)));
}

if (parentPort) serve(parentPort);
