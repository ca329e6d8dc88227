import { once } from 'node:events';
import { Worker } from 'node:worker_threads';
import { RapportError, systemCodeOf } from '../../../../platform/errors.ts';
import { siblingModule } from '../../../../platform/locations.ts';
import type { Conversion, ConversionProgress } from './convert.ts';

export async function convertInWorker(conversion: Conversion, onBytes: ConversionProgress, signal?: AbortSignal) {
  // The host's own flags, such as --eval, would stop a worker from starting.
  const worker = new Worker(siblingModule(import.meta.url, 'convert-worker'), { workerData: conversion, execArgv: [] });
  worker.on('message', ([doneBytes, totalBytes]: [number, number]) => onBytes(doneBytes, totalBytes));
  try {
    await once(worker, 'exit', { signal });
  } catch (error) {
    if (systemCodeOf(error) || !(error instanceof Error)) throw error;
    const message = `${conversion.name} could not be converted (${error.message}). Choose another model.`;
    throw new RapportError('MODEL_INVALID', message, { cause: error });
  } finally {
    await worker.terminate();
  }
}
