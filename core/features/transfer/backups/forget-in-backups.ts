import { dirname } from 'node:path';
import { reading, writing } from '../../../platform/database/backup-files.ts';
import { listBackups } from '../../../platform/database/backup-names.ts';
import type { DatabaseFile } from '../../../platform/database/database.ts';
import { readableVersion } from '../../../platform/database/format.ts';
import { carryKeys, keysCarriedBy } from '../../../platform/encryption/key-files.ts';
import { applyForgotten, copyForgotten } from '../sql/forgotten.ts';

/** Takes all that was forgotten out of each backup, in the format that it has. Returns those that could not be changed. */
export function forgetInBackups(live: DatabaseFile): string[] {
  return listBackups(dirname(live.path)).flatMap(({ id, path }) => {
    try {
      const keys = keysCarriedBy(path);
      writing({ path, key: live.key }, (backup) => {
        readableVersion(backup);
        backup.transaction(() => {
          reading(live, (database) => copyForgotten(database, backup));
          applyForgotten(backup);
          // A draft may be the start of what was forgotten.
          backup.run("UPDATE conversations SET draft = '' WHERE draft <> ''");
        });
      });
      // A file that grew has overwritten them.
      if (keys) carryKeys(path, keys);
      return [];
    } catch {
      return id;
    }
  });
}
