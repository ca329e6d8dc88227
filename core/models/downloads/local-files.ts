import { createHash } from 'node:crypto';
import { createReadStream, statSync } from 'node:fs';
import { readFile, rm, stat, utimes, writeFile } from 'node:fs/promises';
import { setTimeout as sleep } from 'node:timers/promises';
import { RapportError, systemCodeOf, toRapportError } from '../../platform/errors.ts';

const UNWRITABLE = ['EACCES', 'EPERM', 'EROFS', 'ENOTDIR', 'EEXIST', 'EISDIR', 'ENOENT'];

/** Any error from work in the models folder, as one that says what to do. */
export function toFolderError(error: unknown, modelsFolder: string): RapportError {
  const systemCode = systemCodeOf(error) ?? '';
  if (!UNWRITABLE.includes(systemCode)) return toRapportError(error);
  return new RapportError(
    'DOWNLOAD_FAILED',
    `Cannot write to the models folder ${modelsFolder} (${systemCode}). Make it writable, or set RAPPORT_MODELS to another.`,
    { cause: error },
  );
}

const READ_BYTES = 4 * 1024 * 1024;
const GIT_HASH_LENGTH = 40;

/** A file's size, or 0 if it is not there. */
export function sizeOf(path: string): number {
  return statSync(path, { throwIfNoEntry: false })?.size ?? 0;
}

interface Checking {
  signal?: AbortSignal;
  onBytes?: (doneBytes: number, totalBytes: number) => void;
}

/** `expected` is a SHA-256, or the git blob hash by which the hub names small files. */
export async function matchesHash(
  path: string,
  expected: string,
  { signal, onBytes }: Checking = {},
): Promise<boolean> {
  const totalBytes = sizeOf(path);
  const hash =
    expected.length === GIT_HASH_LENGTH ? createHash('sha1').update(`blob ${totalBytes}\0`) : createHash('sha256');
  let doneBytes = 0;
  for await (const chunk of createReadStream(path, { signal, highWaterMark: READ_BYTES })) {
    hash.update(chunk);
    doneBytes += chunk.length;
    onBytes?.(doneBytes, totalBytes);
  }
  return hash.digest('hex') === expected.toLowerCase();
}

export const stampPathOf = (path: string) => `${path}.checked`;

function stampOf(path: string, hash: string): string {
  const { size, mtimeMs } = statSync(path);
  return `${hash} ${size} ${mtimeMs}`;
}

/** Notes that the file matched, so that it is read again only if it changes. A read-only folder just goes without. */
export async function stamp(path: string, hash: string): Promise<void> {
  await writeFile(stampPathOf(path), stampOf(path, hash)).catch(() => {});
}

export async function isStamped(path: string, hash: string): Promise<boolean> {
  return (await readFile(stampPathOf(path), 'utf8').catch(() => '')) === stampOf(path, hash);
}

const POLL_MS = 200;
const HEARTBEAT_MS = 5_000;
/** Covers a holder whose process id has since been given to another process. */
const ABANDONED_AFTER_MS = 60_000;

function isRunning(processId: number): boolean {
  try {
    return process.kill(processId, 0);
  } catch (error) {
    return systemCodeOf(error) === 'EPERM';
  }
}

async function isAbandoned(lockPath: string): Promise<boolean> {
  try {
    const [holder, { mtimeMs }] = await Promise.all([readFile(lockPath, 'utf8'), stat(lockPath)]);
    return Date.now() - mtimeMs > ABANDONED_AFTER_MS || (Number(holder) > 0 && !isRunning(Number(holder)));
  } catch (error) {
    if (systemCodeOf(error) === 'ENOENT') return false;
    throw error;
  }
}

async function tryToLock(lockPath: string): Promise<boolean> {
  try {
    await writeFile(lockPath, String(process.pid), { flag: 'wx' });
    return true;
  } catch (error) {
    if (systemCodeOf(error) !== 'EEXIST') throw error;
    if (await isAbandoned(lockPath)) await rm(lockPath, { force: true });
    return false;
  }
}

interface Waiting {
  signal?: AbortSignal;
  /** Called a few times a second while another holds the lock. */
  onWait?: () => void;
}

/** Runs `work` while no other call or process does so for `path`. A dead holder's lock is taken over. */
export async function withFileLock<Result>(path: string, waiting: Waiting, work: () => Promise<Result>) {
  const lockPath = `${path}.lock`;
  while (!(await tryToLock(lockPath))) {
    waiting.onWait?.();
    await sleep(POLL_MS, undefined, { signal: waiting.signal });
  }
  // A missed beat is harmless: the next one makes up for it.
  const heartbeat = setInterval(() => utimes(lockPath, new Date(), new Date()).catch(() => {}), HEARTBEAT_MS);
  try {
    return await work();
  } finally {
    clearInterval(heartbeat);
    await rm(lockPath, { force: true });
  }
}
