import { randomUUID } from 'node:crypto';
import { mkdirSync, mkdtempSync, readdirSync, rmSync } from 'node:fs';
import { join } from 'node:path';
import { SECRETS_FILE } from '../../models/chat/secrets.ts';
import { isDamage, moveDatabase } from '../../platform/database/backup-files.ts';
import { DATABASE_FILE } from '../../platform/database/database.ts';
import { BackupFolder, runBackupJob, timeInName } from './backups/backup-folder.ts';

/** Uploads and downloads wait here, in the data folder, so that no conversation lands in a shared temporary one. */
const SCRATCH_FOLDER = 'rapport-scratch';

export function scratchPath(dataFolder: string): string {
  mkdirSync(join(dataFolder, SCRATCH_FOLDER), { recursive: true, mode: 0o700 });
  return join(dataFolder, SCRATCH_FOLDER, randomUUID());
}

/** Removes what a crash left. */
export function clearScratch(dataFolder: string): void {
  rmSync(join(dataFolder, SCRATCH_FOLDER), { recursive: true, force: true });
}

const SET_ASIDE_PREFIX = 'rapport-damaged-';

/* Each of these needs the folder's lock, and its core closed. */

/** Moves a damaged database to a folder of its own, where someone may still rescue rows from it. */
export function setAside(dataFolder: string, now: number): void {
  const folder = mkdtempSync(join(dataFolder, `${SET_ASIDE_PREFIX}${timeInName(now)}-`));
  moveDatabase(join(dataFolder, DATABASE_FILE), join(folder, DATABASE_FILE));
}

/** Keeps what is there first: as a safety copy, or set aside if it is damaged. */
export async function restoreBackup(dataFolder: string, id: string, now: number, isDamaged: boolean): Promise<void> {
  const backups = new BackupFolder(dataFolder);
  const from = backups.pathOf(id);
  const isCopied =
    !isDamaged &&
    (await backups.add('safety', now).catch((error) => (isDamage(error) ? false : Promise.reject(error))));
  if (!isCopied) setAside(dataFolder, now);
  await runBackupJob({ task: 'overwrite', from, to: backups.databasePath });
  backups.rotate();
}

/** Goes by name, because the user may have chosen a folder that holds other things too. */
export function deleteDataFiles(dataFolder: string): void {
  const ours = [DATABASE_FILE, SECRETS_FILE, SCRATCH_FOLDER, SET_ASIDE_PREFIX];
  new BackupFolder(dataFolder).deleteAll();
  // In reverse, a database's log goes before it, and cannot be played into the next one.
  for (const name of readdirSync(dataFolder).sort().reverse()) {
    if (ours.some((start) => name.startsWith(start))) rmSync(join(dataFolder, name), { recursive: true, force: true });
  }
}
