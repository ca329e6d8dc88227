import { checkDatabase, copyDatabase, verifyDatabase } from '../../../platform/database/backup-files.ts';
import { doJobs } from '../../../platform/workers.ts';
import { forgetInBackups } from './forget-in-backups.ts';
import { compareWithBackup, restoreDatabase } from './restore.ts';

const JOBS = {
  check: checkDatabase,
  verify: verifyDatabase,
  copy: copyDatabase,
  compare: compareWithBackup,
  restore: restoreDatabase,
  forget: forgetInBackups,
};
export type BackupJobs = typeof JOBS;

doJobs(({ task, inputs }: { task: keyof BackupJobs; inputs: unknown[] }) =>
  Reflect.apply(JOBS[task], undefined, inputs),
);
