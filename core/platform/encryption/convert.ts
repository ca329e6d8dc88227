import { existsSync, statSync } from 'node:fs';
import { join } from 'node:path';
import { alone, isDamage, replaceFile, writeCopy } from '../database/backup-files.ts';
import { listBackups } from '../database/backup-names.ts';
import { DATABASE_FILE, isPlain } from '../database/database.ts';
import type { Progress } from '../workers.ts';
import { carryKeys, keysCarriedBy, readKeys } from './key-files.ts';

type OnProgress = (progress: Progress) => void;

/** A folder's database and backups that anyone could read. */
export const plainFiles = (folder: string): string[] =>
  [join(folder, DATABASE_FILE), ...listBackups(folder).map(({ path }) => path)].filter(isPlain);

function convertEach(paths: string[], convert: (path: string) => void, onProgress?: OnProgress): void {
  const sizes = paths.map((path) => statSync(path).size);
  const progress = { doneBytes: 0, totalBytes: sizes.reduce((sum, size) => sum + size, 0) };
  for (const [index, path] of paths.entries()) {
    convert(path);
    progress.doneBytes += sizes[index] ?? 0;
    onProgress?.(progress);
  }
}

/**
 * Encrypts whatever is plain in a folder that has keys. Each file is replaced whole, so a run that was cut off is
 * finished by the next. Only a failure of the database itself is thrown: a backup is left for `plainFiles` to name.
 */
export function encryptFiles(folder: string, key: string, onProgress?: OnProgress): void {
  const [databasePath, keys] = [join(folder, DATABASE_FILE), readKeys(folder)];
  const encrypt = (path: string) => {
    try {
      replaceFile(path, (partial) => {
        alone({ path }, (database) => writeCopy(database, { path: partial, key }));
        if (keys && path !== databasePath) carryKeys(partial, keys);
      });
    } catch (error) {
      if (path === databasePath) throw error;
    }
  };
  convertEach(plainFiles(folder), encrypt, onProgress);
}

/** The keys stay until all of this is done, so a run that was cut off is undone at the next start. */
export function decryptFiles(folder: string, key: string, onProgress?: OnProgress): void {
  const databasePath = join(folder, DATABASE_FILE);
  const id = readKeys(folder)?.id;
  const backups = listBackups(folder).filter(({ path }) => keysCarriedBy(path)?.id === id);
  const decrypt = (path: string) => {
    try {
      replaceFile(path, (partial) => alone({ path, key }, (database) => writeCopy(database, { path: partial })));
    } catch (error) {
      // A damaged backup goes on carrying its keys.
      if (path === databasePath || !isDamage(error)) throw error;
    }
  };
  convertEach([...backups.map(({ path }) => path), databasePath].filter(existsSync), decrypt, onProgress);
}
