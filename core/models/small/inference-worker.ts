import { doJobs } from '../../platform/workers.ts';
import type { Job } from './worker/jobs.ts';
import { loadModel, type OnnxModel, runModel } from './worker/onnx-model.ts';

const loaded = new Map<string, OnnxModel>();

doJobs(async (job: Job) => {
  const model = loaded.get(job.model.weights) ?? (await loadModel(job.model));
  loaded.set(job.model.weights, model);
  return runModel(model, job);
});
