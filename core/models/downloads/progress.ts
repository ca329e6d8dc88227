import type { DownloadOptions, DownloadProgress } from './types.ts';

const REPORT_EVERY_MS = 100;

/** Reports one step's progress: its first and last figure always, and a few a second between. */
export function progressReporter(modelId: string, step: DownloadProgress['step'], { onProgress }: DownloadOptions) {
  let reportedAtMs = Number.NEGATIVE_INFINITY;
  return (doneBytes: number, totalBytes: number): void => {
    if (doneBytes < totalBytes && performance.now() - reportedAtMs < REPORT_EVERY_MS) return;
    reportedAtMs = performance.now();
    onProgress?.({ modelId, step, doneBytes, totalBytes });
  };
}
