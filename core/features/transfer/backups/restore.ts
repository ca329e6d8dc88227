import { alone, reading, replaceFile, writeCopy, writing } from '../../../platform/database/backup-files.ts';
import type { Database, DatabaseFile } from '../../../platform/database/database.ts';
import { upgrade } from '../../../platform/database/migrate.ts';
import { type Counts, countMissing, deleteAgain, deletionsIn } from '../sql/deletions.ts';
import { applyForgotten, copyForgotten } from '../sql/forgotten.ts';
import { keepLocalSettings, withdrawTrust } from '../sql/local-settings.ts';

export interface Comparison {
  /** What is here and not in the backup. */
  lost: Counts;
  /** What is in the backup, and has been deleted since. */
  deleted: Counts;
}

export function compareWithBackup(live: DatabaseFile, backupFile: DatabaseFile): Comparison {
  return reading(live, (present) =>
    reading(backupFile, (backup) => ({ lost: countMissing(present, backup), deleted: deletionsIn(present, backup) })),
  );
}

export interface Restoring {
  backup: DatabaseFile;
  live: DatabaseFile;
  /** False when the database is missing, or was damaged and has been set aside. */
  isLiveSound: boolean;
  bringBackDeleted: boolean;
}

function carryOver(present: Database, restored: Database, bringBackDeleted: boolean): void {
  keepLocalSettings(present, restored);
  copyForgotten(present, restored);
  deleteAgain(present, restored, bringBackDeleted);
}

/** Prepares a copy of the backup, and only then puts it in the database's place. */
export function restoreDatabase({ backup, live, isLiveSound, bringBackDeleted }: Restoring): void {
  replaceFile(live.path, (path) => {
    reading(backup, (database) => writeCopy(database, { ...live, path }));
    writing({ ...live, path }, (restored) => {
      upgrade(restored);
      restored.transaction(() => {
        if (isLiveSound) alone(live, (present) => carryOver(present, restored, bringBackDeleted));
        else withdrawTrust(restored);
        applyForgotten(restored);
      });
    });
  });
}
