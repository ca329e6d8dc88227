import {
  checkDatabase,
  copyDatabase,
  overwriteDatabase,
  verifyDatabase,
} from '../../../platform/database/backup-files.ts';
import { doJobs } from '../../../platform/workers.ts';

export type BackupJob =
  { task: 'check' | 'verify'; path: string } | { task: 'copy' | 'overwrite'; from: string; to: string };

doJobs((job: BackupJob) => {
  if ('path' in job) return job.task === 'check' ? checkDatabase(job.path) : verifyDatabase(job.path);
  return job.task === 'copy' ? copyDatabase(job.from, job.to) : overwriteDatabase(job.to, job.from);
});
