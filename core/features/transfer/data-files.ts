import { existsSync, mkdtempSync, readdirSync, rmSync } from 'node:fs';
import { join } from 'node:path';
import { SECRETS_FILES } from '../../models/chat/secrets.ts';
import {
  DATABASE_SUFFIXES,
  isDamage,
  moveDatabase,
  PARTIAL_SUFFIX,
  removeDatabase,
} from '../../platform/database/backup-files.ts';
import { timeInName } from '../../platform/database/backup-names.ts';
import { DATABASE_FILE } from '../../platform/database/database.ts';
import { REPLACED_KEYS_FILE } from '../../platform/encryption/key-files.ts';
import { BackupFolder, runBackupJob } from './backups/backup-folder.ts';
import type { Restoring } from './backups/restore.ts';
import { clearScratch } from './scratch.ts';

const SET_ASIDE = /^rapport-damaged-\d{4}-\d\d-\d\dT\d{6}\.\d{3}Z-\w{6}$/;

/** The folders that hold damaged databases. */
export const setAsideIn = (dataFolder: string): string[] =>
  readdirSync(dataFolder)
    .filter((name) => SET_ASIDE.test(name))
    .map((name) => join(dataFolder, name));

/* Each of these needs the folder's lock, and its core closed. */

/** Moves a damaged database to a folder of its own, where someone may still rescue rows from it. */
export function setAside(dataFolder: string, now: number): void {
  if (!DATABASE_SUFFIXES.some((suffix) => existsSync(join(dataFolder, `${DATABASE_FILE}${suffix}`)))) return;
  const folder = mkdtempSync(join(dataFolder, `rapport-damaged-${timeInName(now)}-`));
  moveDatabase(join(dataFolder, DATABASE_FILE), join(folder, DATABASE_FILE));
}

/** Keeps what is there first: as a safety copy, or set aside if it is damaged. */
export async function restoreBackup(dataFolder: string, restoring: Restoring, now: number): Promise<void> {
  const backups = new BackupFolder(dataFolder);
  const isLiveSound =
    restoring.isLiveSound &&
    (await backups.add('safety', now, restoring.live.key).then(
      () => true,
      (error) => (isDamage(error) ? false : Promise.reject(error)),
    ));
  if (!isLiveSound) setAside(dataFolder, now);
  await runBackupJob('restore', { ...restoring, isLiveSound });
  backups.rotate();
}

/** Goes by exact names, because the user may have chosen a folder that holds other things too. */
export function deleteDataFiles(dataFolder: string): void {
  new BackupFolder(dataFolder).deleteAll();
  for (const folder of setAsideIn(dataFolder)) rmSync(folder, { recursive: true });
  for (const name of [`${DATABASE_FILE}${PARTIAL_SUFFIX}`, DATABASE_FILE]) removeDatabase(join(dataFolder, name));
  for (const name of [...SECRETS_FILES, REPLACED_KEYS_FILE]) rmSync(join(dataFolder, name), { force: true });
  clearScratch(dataFolder);
}
