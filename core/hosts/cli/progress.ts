import { note } from './output.ts';

interface Progress {
  modelId: string;
  step: string;
  doneBytes: number;
  totalBytes: number;
}

export function sizeOf(bytes: number): string {
  return bytes >= 1e9 ? `${(bytes / 1e9).toFixed(1)} GB` : `${Math.ceil(bytes / 1e6)} MB`;
}

/** Prints a line on stderr for each step of a download, and for each tenth of a step. */
export function downloadReporter(): (progress: Progress) => void {
  const lastLines = new Map<string, string>();
  return ({ modelId, step, doneBytes, totalBytes }) => {
    const isMeasured = totalBytes > 0 && step !== 'done' && step !== 'failed';
    const amount = isMeasured ? ` ${Math.floor((doneBytes / totalBytes) * 10) * 10}% of ${sizeOf(totalBytes)}` : '';
    const line = `${modelId}: ${step}${amount}`;
    if (lastLines.get(modelId) !== line) note(line);
    lastLines.set(modelId, line);
  };
}
