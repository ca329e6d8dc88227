/** One file on the model hub. Without `sha256`, it is checked against the hash that the hub reports. */
export interface HubFile {
  repository: string;
  path: string;
  bytes?: number;
  sha256?: string;
}

export interface DownloadProgress {
  /** The id of the model that is being fetched. */
  modelId: string;
  step: 'downloading' | 'checking' | 'converting';
  doneBytes: number;
  totalBytes: number;
}

export interface DownloadOptions {
  modelsFolder: string;
  onProgress?: (progress: DownloadProgress) => void;
  signal?: AbortSignal;
  /** The hub's address. Default: `HF_ENDPOINT`, or huggingface.co. */
  hubUrl?: string;
  /** How long the hub may stay silent before an attempt is given up. */
  stallMs?: number;
}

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
