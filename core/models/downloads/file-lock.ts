import { readFile, rm, stat, utimes, writeFile } from 'node:fs/promises';
import { setTimeout as sleep } from 'node:timers/promises';
import { systemCodeOf } from '../../platform/errors.ts';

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
