import { createHash } from 'node:crypto';
import { createReadStream, statSync } from 'node:fs';
import { readFile, writeFile } from 'node:fs/promises';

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
