import { dirname } from 'node:path';
import { reading, writing } from '../../../platform/database/backup-files.ts';
import { listBackups } from '../../../platform/database/backup-names.ts';
import type { DatabaseFile } from '../../../platform/database/database.ts';
import { readableVersion } from '../../../platform/database/format.ts';
import { refreshCarriedKeys } from '../../../platform/encryption/folder-key.ts';
import type { ForgottenWording } from '../../memory/index.ts';
import { applyForgotten, copyForgotten, factsWorded, noteForgottenFacts } from '../sql/forgotten.ts';

/** Gives the ids that the backup had for facts in those wordings. */
function forgetIn(path: string, live: DatabaseFile, wordings: ForgottenWording[]): string[] {
  return writing({ path, key: live.key }, (backup) => {
    readableVersion(backup);
    return backup.transaction(() => {
      const twinIds = wordings.flatMap((wording) => factsWorded(backup, wording));
      reading(live, (database) => copyForgotten(database, backup));
      noteForgottenFacts(backup, twinIds);
      applyForgotten(backup);
      // A draft may be the start of what was forgotten.
      backup.run("UPDATE conversations SET draft = '' WHERE draft <> ''");
      return twinIds;
    });
  });
}

/** Takes all that was forgotten out of each backup, in the format that it has. `left` are those that could not be changed. */
export function forgetInBackups(
  live: DatabaseFile,
  wordings: ForgottenWording[],
): { left: string[]; twinIds: string[] } {
  const outcome = { left: [] as string[], twinIds: [] as string[] };
  for (const { id, path } of listBackups(dirname(live.path))) {
    try {
      outcome.twinIds.push(...forgetIn(path, live, wordings));
    } catch {
      outcome.left.push(id);
    }
  }
  // A file that grew has overwritten its keys.
  refreshCarriedKeys(dirname(live.path));
  return outcome;
}
