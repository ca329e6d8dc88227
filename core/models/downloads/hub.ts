import { open } from 'node:fs/promises';
import { RapportError } from '../../platform/errors.ts';
import type { Watchdog } from '../chat/watchdog.ts';
import { sizeOf } from './local-files.ts';
import type { HubFile } from './progress.ts';

const DEFAULT_HUB = 'https://huggingface.co';
const MAX_REDIRECTS = 5;
const REFUSALS = [401, 403, 404, 410, 451];
const RANGE_NOT_SATISFIABLE = 416;
/** Byte offsets and lengths must be those of the file itself. */
const UNCOMPRESSED = { 'accept-encoding': 'identity' };

export function hubUrlOf({ repository, path }: HubFile, hubUrl = process.env.HF_ENDPOINT || DEFAULT_HUB): URL {
  const encodedPath = path.split('/').map(encodeURIComponent).join('/');
  const url = URL.parse(`${hubUrl.replace(/\/+$/, '')}/${repository}/resolve/main/${encodedPath}`);
  if (url && /^https?:$/.test(url.protocol)) return url;
  throw new RapportError('INVALID_ARGUMENT', 'HF_ENDPOINT must be an http or https address.');
}

function statusError(status: number): RapportError {
  const code = REFUSALS.includes(status) ? 'DOWNLOAD_REFUSED' : 'DOWNLOAD_FAILED';
  const retryable = status >= 500 || status === 429 || status === 408;
  return new RapportError(code, `the hub answered with status ${status}`, { retryable });
}

export interface HubRecord {
  hash: string;
  bytes?: number;
}

/** What the hub says a file is. Redirects to its storage are not followed: the tags there are not content hashes. */
export async function describeFile(fileUrl: URL, signal: AbortSignal): Promise<HubRecord> {
  let url = fileUrl;
  for (let hop = 0; hop <= MAX_REDIRECTS; hop++) {
    const { status, headers } = await fetch(url, { method: 'HEAD', redirect: 'manual', headers: UNCOMPRESSED, signal });
    if (status >= 400) throw statusError(status);
    const location = headers.get('location');
    const tag = headers.get('x-linked-etag') ?? (location ? null : headers.get('etag'));
    const hash = tag?.match(/\b(?:[0-9a-f]{64}|[0-9a-f]{40})\b/)?.[0];
    const bytes = Number(headers.get(location ? 'x-linked-size' : 'content-length')) || undefined;
    if (hash) return { hash, bytes };
    if (!location) break;
    url = new URL(location, url);
  }
  throw new RapportError('DOWNLOAD_FAILED', 'the hub gave no checksum to check it against');
}

interface Transfer {
  bytes?: number;
  watchdog: Watchdog;
  onBytes: (doneBytes: number, totalBytes: number) => void;
}

/** Fetches what `partPath` still lacks, or all of it from a server that ignores ranges. */
export async function transferRest(url: URL, partPath: string, { bytes, watchdog, onBytes }: Transfer): Promise<void> {
  const heldBytes = sizeOf(partPath);
  if (bytes !== undefined && heldBytes >= bytes) return;
  const headers = { ...UNCOMPRESSED, ...(heldBytes > 0 && { range: `bytes=${heldBytes}-` }) };
  const response = await fetch(url, { headers, signal: watchdog.signal });
  if (response.status === RANGE_NOT_SATISFIABLE && heldBytes > 0) return;
  if (!response.ok || !response.body) throw statusError(response.status);

  let doneBytes = response.status === 206 ? heldBytes : 0;
  const totalBytes = bytes ?? doneBytes + Number(response.headers.get('content-length'));
  const part = await open(partPath, doneBytes > 0 ? 'a' : 'w');
  try {
    onBytes(doneBytes, totalBytes);
    for await (const chunk of response.body) {
      await part.appendFile(chunk);
      doneBytes += chunk.length;
      if (bytes !== undefined && doneBytes > bytes) return;
      onBytes(doneBytes, Math.max(doneBytes, totalBytes));
    }
    watchdog.pause();
    await part.sync();
  } finally {
    await part.close();
  }
}
