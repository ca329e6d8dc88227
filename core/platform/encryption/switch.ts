// Turns a folder's encryption on and off. Both need its lock, and no core open on it.

import { join } from 'node:path';
import { DATABASE_FILE, isPlain } from '../database/database.ts';
import { siblingModule } from '../locations.ts';
import { runInWorker, type Supervision } from '../workers.ts';
import type { ConvertJob } from './convert-worker.ts';
import { type NewSecrets, removeKeys, setSecrets } from './folder-key.ts';
import type { Keychain } from './keychain.ts';

interface Switching extends Partial<Pick<Supervision, 'onProgress'>> {
  folder: string;
  key: string;
  keychain?: Keychain;
}

const convert = (job: ConvertJob, { onProgress }: Switching) =>
  runInWorker(siblingModule(import.meta.url, 'convert-worker'), job, { onProgress });

/** The keys are on the disk before any file needs them. A failure leaves the folder as it was. */
export async function encryptFolder(switching: Switching, secrets: Required<NewSecrets>): Promise<void> {
  const { folder, key, keychain } = switching;
  try {
    setSecrets(folder, key, secrets, keychain);
    await convert({ task: 'encrypt', folder, key }, switching);
  } catch (error) {
    if (isPlain(join(folder, DATABASE_FILE))) removeKeys(folder, keychain);
    throw error;
  }
}

export async function decryptFolder(switching: Switching): Promise<void> {
  const { folder, key, keychain } = switching;
  await convert({ task: 'decrypt', folder, key }, switching);
  removeKeys(folder, keychain);
}
