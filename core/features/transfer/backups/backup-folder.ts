import { rmSync, statSync } from 'node:fs';
import { join } from 'node:path';
import { DAY_MS } from '../../../language/time.ts';
import { removeDatabase } from '../../../platform/database/backup-files.ts';
import {
  BACKUPS_FOLDER,
  type Backup,
  type BackupKind,
  cutOffBackups,
  listBackups,
  timeInName,
} from '../../../platform/database/backup-names.ts';
import { DATABASE_FILE } from '../../../platform/database/database.ts';
import { notFound } from '../../../platform/errors.ts';
import { siblingModule } from '../../../platform/locations.ts';
import { runInWorker } from '../../../platform/workers.ts';
import type { BackupJobs } from './backup-worker.ts';

/** A safety copy may be the only one of the newest data, so only the user deletes it. */
const NEWEST_KEPT: Record<BackupKind, number> = {
  automatic: 5,
  manual: 5,
  safety: Number.POSITIVE_INFINITY,
  format: 2,
};
/** A loss can go unnoticed for longer than the daily copies last, so the first of each of these weeks stays too. */
const WEEKS_KEPT = 4;

/** The backups to delete, of a list that has the newest first. */
function outdated(backups: Backup[]): Backup[] {
  const kinds = Map.groupBy(backups, ({ kind }) => kind);
  const weeks = Map.groupBy(kinds.get('automatic') ?? [], ({ at }) => Math.floor(at / (7 * DAY_MS)));
  const weekly = [...weeks.values()].slice(0, WEEKS_KEPT).map((week) => week.at(-1));
  return [...kinds].flatMap(([kind, all]) => all.slice(NEWEST_KEPT[kind])).filter((old) => !weekly.includes(old));
}

export function runBackupJob<Task extends keyof BackupJobs>(
  task: Task,
  ...inputs: Parameters<BackupJobs[Task]>
): Promise<ReturnType<BackupJobs[Task]>> {
  return runInWorker(siblingModule(import.meta.url, 'backup-worker'), { task, inputs });
}

/** A data folder's backups. It needs no open database. Files there that it did not name are left alone. */
export class BackupFolder {
  readonly path: string;
  readonly databasePath: string;
  readonly #dataFolder: string;

  constructor(dataFolder: string) {
    this.#dataFolder = dataFolder;
    this.path = join(dataFolder, BACKUPS_FOLDER);
    this.databasePath = join(dataFolder, DATABASE_FILE);
  }

  /** Newest first. */
  list(): Backup[] {
    return listBackups(this.#dataFolder);
  }

  pathOf(id: string): string {
    if (!this.list().some((backup) => backup.id === id)) throw notFound('backup', id);
    return join(this.path, id);
  }

  /** Makes a verified copy in a worker. Its time is after that of every other, even if the clock was set back. */
  async add(kind: BackupKind, now: number, key: string | undefined): Promise<Backup> {
    const at = Math.max(now, (this.list().find((backup) => backup.kind === kind)?.at ?? 0) + 1);
    const id = `${kind}-${timeInName(at)}.db`;
    const path = join(this.path, id);
    await runBackupJob('copy', { path: this.databasePath, key }, { path, key });
    return { id, path, kind, at, bytes: statSync(path).size };
  }

  /** Deletes outdated backups, and copies that a crash cut off. */
  rotate(): void {
    this.#remove(outdated(this.list()));
  }

  delete(id: string): void {
    removeDatabase(this.pathOf(id));
  }

  deleteAll(): void {
    this.#remove(this.list());
  }

  #remove(backups: Backup[]): void {
    for (const path of cutOffBackups(this.#dataFolder)) rmSync(path, { force: true });
    for (const { path } of backups) removeDatabase(path);
  }
}
