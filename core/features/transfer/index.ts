export { type Backup, BackupFolder, runBackupJob } from './backups/backup-folder.ts';
export { deleteDataFiles, restoreBackup, setAside } from './backups/data-files.ts';
export { BACKUP_KINDS } from './backups/rotation.ts';
export { openTransfer } from './open-transfer.ts';
export { checkDepth, tryJson } from './reading/json.ts';
export { importReportSchema } from './report.ts';
