import { parentPort, workerData } from 'node:worker_threads';
import { convertToGguf } from './convert.ts';

convertToGguf(workerData, (doneBytes, totalBytes) => parentPort?.postMessage([doneBytes, totalBytes]));
