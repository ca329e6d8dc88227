import { randomUUID } from 'node:crypto';
import { mkdirSync, rmSync } from 'node:fs';
import { join } from 'node:path';
import { newKey } from '../../platform/encryption/keys.ts';
import type { SealedFile } from '../../platform/encryption/sealed-file.ts';

/** Uploads and downloads wait here, in the data folder, so that no conversation lands in a shared temporary one. */
const SCRATCH_FOLDER = 'rapport-scratch';

export function scratchFile(dataFolder: string): SealedFile {
  mkdirSync(join(dataFolder, SCRATCH_FOLDER), { recursive: true, mode: 0o700 });
  return { path: join(dataFolder, SCRATCH_FOLDER, randomUUID()), key: newKey() };
}

/** Removes what a crash left. */
export function clearScratch(dataFolder: string): void {
  rmSync(join(dataFolder, SCRATCH_FOLDER), { recursive: true, force: true });
}
