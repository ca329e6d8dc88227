// Tells `rapport mcp`, which may have the passphrase, that the user has locked the app.

import { existsSync, rmSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { lockFolder } from '../../platform/database/folder-lock.ts';
import { RapportError } from '../../platform/errors.ts';

const signIn = (folder: string) => join(folder, 'rapport.locked');

export const hangLockSign = (folder: string): void => writeFileSync(signIn(folder), '');
export const removeLockSign = (folder: string): void => rmSync(signIn(folder), { force: true });

/** A sign counts only while the app holds the folder, as a crash leaves it behind. */
export function refuseWhileLocked(folder: string, program: string): void {
  if (!existsSync(signIn(folder))) return;
  try {
    lockFolder(folder, program).release();
  } catch {
    throw new RapportError('DATA_LOCKED', 'Rapport is locked. Unlock it in the app.', { retryable: true });
  }
}
