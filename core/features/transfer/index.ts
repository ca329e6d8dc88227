export { BACKUP_KINDS, type Backup, BackupFolder, runBackupJob } from './backups/backup-folder.ts';
export { deleteDataFiles, restoreBackup, setAside } from './data-files.ts';
export { openTransfer } from './open-transfer.ts';
export { checkDepth, tryJson } from './reading/json.ts';
export { importReportSchema } from './report.ts';
