import { mkdir, rename, rm } from 'node:fs/promises';
import { dirname, join } from 'node:path';
import { setTimeout as sleep } from 'node:timers/promises';
import { cancelled, RapportError, systemCodeOf } from '../../platform/errors.ts';
import { Watchdog } from '../chat/watchdog.ts';
import { describeFile, type HubRecord, hubUrlOf, transferRest } from './hub.ts';
import { isStamped, matchesHash, sizeOf, stamp, toFolderError, withFileLock } from './local-files.ts';
import { type DownloadOptions, type HubFile, progressReporter } from './progress.ts';

const STALL_MS = 60_000;
/** The waits between attempts that get no further. An attempt that does get further starts the count again. */
const RETRY_DELAYS_MS = [300, 1_500];

interface Download {
  modelId: string;
  file: HubFile;
  path: string;
  options: DownloadOptions;
}

export function localPathOf(file: HubFile, modelsFolder: string): string {
  const segments = `${file.repository}/${file.path}`.split(/[/\\]/);
  if (segments.some((segment) => segment === '' || segment === '..')) {
    throw new RapportError('INVALID_ARGUMENT', `${segments.join('/')} does not name a file on the model hub.`);
  }
  return join(modelsFolder, ...segments);
}

const partPathOf = (path: string) => `${path}.part`;

function check(path: string, hash: string, { modelId, options }: Download): Promise<boolean> {
  return matchesHash(path, hash, { signal: options.signal, onBytes: progressReporter(modelId, 'checking', options) });
}

/** A file put there by hand is checked once if its hash is pinned, and trusted if not. */
async function isInPlace(download: Download): Promise<boolean> {
  const { file, path } = download;
  const bytes = sizeOf(path);
  if (bytes === 0 || bytes !== (file.bytes ?? bytes)) return false;
  if (!file.sha256 || (await isStamped(path, file.sha256))) return true;
  if (!(await check(path, file.sha256, download))) return false;
  await stamp(path, file.sha256);
  return true;
}

/** One try at bringing the partial file to completion. Returns the hash that it must have. */
async function transfer(url: URL, { modelId, file, path, options }: Download): Promise<string> {
  const { stallMs = STALL_MS } = options;
  const report = progressReporter(modelId, 'downloading', options);
  const watchdog = new Watchdog(options.signal);
  watchdog.allow(stallMs);
  try {
    const { hash, bytes }: HubRecord = file.sha256
      ? { hash: file.sha256, bytes: file.bytes }
      : await describeFile(url, watchdog.signal);
    const onBytes = (doneBytes: number, totalBytes: number) => {
      watchdog.allow(stallMs);
      report(doneBytes, totalBytes);
    };
    await transferRest(url, partPathOf(path), { bytes, watchdog, onBytes });
    return hash;
  } catch (error) {
    if (options.signal?.aborted) throw cancelled();
    if (watchdog.timedOutAfterMs) throw new RapportError('DOWNLOAD_FAILED', 'it stalled', { retryable: true });
    // fetch reports every network fault as a TypeError.
    if (!(error instanceof TypeError)) throw error;
    const reason = `the connection failed (${systemCodeOf(error.cause) ?? error.message})`;
    throw new RapportError('DOWNLOAD_FAILED', reason, { retryable: true, cause: error });
  } finally {
    watchdog.stop();
  }
}

async function attempt(url: URL, download: Download): Promise<void> {
  const partPath = partPathOf(download.path);
  const hash = await transfer(url, download);
  if (!(await check(partPath, hash, download))) {
    await rm(partPath);
    throw new RapportError('DOWNLOAD_FAILED', 'what arrived does not match its checksum', { retryable: true });
  }
  await rename(partPath, download.path);
  await stamp(download.path, hash);
}

function explain(failure: RapportError, url: URL, { modelId, path }: Download): RapportError {
  const advice = failure.code === 'DOWNLOAD_REFUSED' ? 'Choose another model' : 'Check your connection and try again';
  const message =
    `Could not download ${modelId}: ${failure.message}. ` +
    `${advice}, or fetch ${url.origin}${url.pathname} yourself and save it as ${path}.`;
  return new RapportError(failure.code, message, { retryable: failure.retryable, cause: failure.cause });
}

async function downloadWithRetries(download: Download): Promise<void> {
  const url = hubUrlOf(download.file, download.options.hubUrl);
  let furthestBytes = sizeOf(partPathOf(download.path));
  for (let failures = 0; ; failures++) {
    try {
      return await attempt(url, download);
    } catch (error) {
      if (!(error instanceof RapportError) || error.code === 'CANCELLED') throw error;
      const heldBytes = sizeOf(partPathOf(download.path));
      if (heldBytes > furthestBytes) failures = 0;
      furthestBytes = Math.max(furthestBytes, heldBytes);
      const delayMs = RETRY_DELAYS_MS[failures];
      if (!error.retryable || delayMs === undefined) throw explain(error, url, download);
      await sleep(delayMs, undefined, { signal: download.options.signal });
    }
  }
}

/**
 * The local path of a hub file, downloaded first if need be. A file appears under that path only whole and checked.
 * A cancelled or failed download resumes on the next call, and callers that want the same file share one download.
 */
export async function fetchFile(modelId: string, file: HubFile, options: DownloadOptions): Promise<string> {
  const path = localPathOf(file, options.modelsFolder);
  const download = { modelId, file, path, options };
  const report = progressReporter(modelId, 'downloading', options);
  const onWait = () => {
    const doneBytes = sizeOf(partPathOf(path));
    if (doneBytes > 0 && file.bytes) report(doneBytes, file.bytes);
  };
  try {
    if (await isInPlace(download)) return path;
    await mkdir(dirname(path), { recursive: true });
    await withFileLock(path, { signal: options.signal, onWait }, async () => {
      if (!(await isInPlace(download))) await downloadWithRetries(download);
    });
    return path;
  } catch (error) {
    throw toFolderError(error, options.modelsFolder);
  }
}

/** Whether the hub says no to this file. A hub that cannot be reached has not refused. */
export async function isRefused(file: HubFile, { hubUrl, signal, stallMs = STALL_MS }: DownloadOptions) {
  const timeout = AbortSignal.timeout(stallMs);
  try {
    await describeFile(hubUrlOf(file, hubUrl), signal ? AbortSignal.any([signal, timeout]) : timeout);
    return false;
  } catch (error) {
    if (signal?.aborted) throw cancelled();
    return error instanceof RapportError && error.code === 'DOWNLOAD_REFUSED';
  }
}
