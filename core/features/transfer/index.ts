export { BackupFolder, runBackupJob } from './backups/backup-folder.ts';
export type { Comparison as BackupComparison } from './backups/restore.ts';
export { deleteDataFiles, restoreBackup, setAside, setAsideIn } from './data-files.ts';
export { openTransfer } from './open-transfer.ts';
export { checkDepth, tryJson } from './reading/json.ts';
export { importReportSchema } from './report.ts';
