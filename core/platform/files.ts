import { closeSync, fsyncSync, openSync, readSync } from 'node:fs';

function withFile<Result>(path: string, flags: string, work: (file: number) => Result): Result {
  const file = openSync(path, flags);
  try {
    return work(file);
  } finally {
    closeSync(file);
  }
}

export function readBytes(path: string, position: number, length: number): Buffer {
  const bytes = Buffer.alloc(length);
  return bytes.subarray(
    0,
    withFile(path, 'r', (file) => readSync(file, bytes, 0, length, position)),
  );
}

export const syncFile = (path: string): void => withFile(path, 'r+', fsyncSync);

/** Makes a rename last through a power cut. Windows cannot open a folder. */
export function syncFolder(path: string): void {
  if (process.platform !== 'win32') withFile(path, 'r', fsyncSync);
}
