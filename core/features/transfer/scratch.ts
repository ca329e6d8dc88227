import { randomUUID } from 'node:crypto';
import { mkdirSync, rmSync } from 'node:fs';
import { join } from 'node:path';

/** Uploads and downloads wait here, in the data folder, so that no conversation lands in a shared temporary one. */
export const SCRATCH_FOLDER = 'rapport-scratch';

export function scratchPath(dataFolder: string): string {
  mkdirSync(join(dataFolder, SCRATCH_FOLDER), { recursive: true, mode: 0o700 });
  return join(dataFolder, SCRATCH_FOLDER, randomUUID());
}

/** Removes what a crash left. */
export function clearScratch(dataFolder: string): void {
  rmSync(join(dataFolder, SCRATCH_FOLDER), { recursive: true, force: true });
}
