import { existsSync, readdirSync, rmSync, statSync } from 'node:fs';
import { join } from 'node:path';
import { DAY_MS } from '../../../language/time.ts';
import { isoTime } from '../../../platform/clock.ts';
import { PARTIAL_SUFFIX } from '../../../platform/database/backup-files.ts';
import { DATABASE_FILE } from '../../../platform/database/database.ts';
import { BACKUPS_FOLDER } from '../../../platform/database/migrate.ts';
import { notFound } from '../../../platform/errors.ts';
import { siblingModule } from '../../../platform/locations.ts';
import { runInWorker } from '../../../platform/workers.ts';
import type { BackupJob } from './backup-worker.ts';

/** `safety` is made before a restore, and `format` before a migration. */
export const BACKUP_KINDS = ['automatic', 'manual', 'safety', 'format'] as const;
export type BackupKind = (typeof BACKUP_KINDS)[number];

const NEWEST_KEPT: Record<BackupKind, number> = { automatic: 5, manual: 5, safety: 3, format: 2 };
/** A loss can go unnoticed for longer than the daily copies last, so the first of each of these weeks stays too. */
const WEEKS_KEPT = 4;

/** The backups to delete, of a list that has the newest first. */
function outdated<Backup extends { kind: BackupKind; at: number }>(backups: Backup[]): Backup[] {
  const kinds = Map.groupBy(backups, ({ kind }) => kind);
  const weeks = Map.groupBy(kinds.get('automatic') ?? [], ({ at }) => Math.floor(at / (7 * DAY_MS)));
  const weekly = [...weeks.values()].slice(0, WEEKS_KEPT).map((week) => week.at(-1));
  return [...kinds].flatMap(([kind, all]) => all.slice(NEWEST_KEPT[kind])).filter((old) => !weekly.includes(old));
}

export interface Backup {
  /** Its file's name. */
  id: string;
  kind: BackupKind;
  at: number;
  bytes: number;
}

/** Windows allows no colon in a name. */
export const timeInName = (at: number): string => isoTime(at).replaceAll(':', '');

/** A migration names its copy `format-<version>-<milliseconds>.db`. */
function readName(name: string): Pick<Backup, 'kind' | 'at'> | undefined {
  const kind = BACKUP_KINDS.find((known) => name.startsWith(`${known}-`));
  const [, day, hour, minute, second] = /-(\d{4}-\d\d-\d\d)T(\d\d)(\d\d)(\d\d\.\d{3})Z\.db$/.exec(name) ?? [];
  const at = day ? Date.parse(`${day}T${hour}:${minute}:${second}Z`) : Number(/-(\d{1,14})\.db$/.exec(name)?.[1]);
  return kind && !Number.isNaN(at) ? { kind, at } : undefined;
}

export function runBackupJob(job: BackupJob): Promise<void> {
  return runInWorker(siblingModule(import.meta.url, 'backup-worker'), job);
}

/** A data folder's backups. It needs no open database. Files there that it did not name are left alone. */
export class BackupFolder {
  readonly path: string;
  readonly databasePath: string;

  constructor(dataFolder: string) {
    this.path = join(dataFolder, BACKUPS_FOLDER);
    this.databasePath = join(dataFolder, DATABASE_FILE);
  }

  /** Newest first. */
  list(): Backup[] {
    const backups = this.#names().flatMap((id) => {
      const named = readName(id);
      const stats = named && statSync(join(this.path, id), { throwIfNoEntry: false });
      return stats ? [{ id, ...named, bytes: stats.size }] : [];
    });
    return backups.sort((left, right) => right.at - left.at);
  }

  pathOf(id: string): string {
    if (!this.list().some((backup) => backup.id === id)) throw notFound('backup', id);
    return join(this.path, id);
  }

  /** Makes a verified copy in a worker. Its time is after that of every other, even if the clock was set back. */
  async add(kind: BackupKind, now: number): Promise<Backup> {
    const at = Math.max(now, (this.list().find((backup) => backup.kind === kind)?.at ?? 0) + 1);
    const id = `${kind}-${timeInName(at)}.db`;
    await runBackupJob({ task: 'copy', from: this.databasePath, to: join(this.path, id) });
    return { id, kind, at, bytes: statSync(join(this.path, id)).size };
  }

  /** Deletes outdated backups, and copies that a crash cut off. */
  rotate(): void {
    const cutOff = this.#names().filter(
      (name) => readName(name.split(PARTIAL_SUFFIX)[0] ?? '') && name.includes(PARTIAL_SUFFIX),
    );
    for (const name of [...cutOff, ...outdated(this.list()).map(({ id }) => id)]) this.#remove(name);
  }

  delete(id: string): void {
    rmSync(this.pathOf(id));
  }

  deleteAll(): void {
    for (const name of this.#names()) if (readName(name.replace(/(?<=\.db).*/, ''))) this.#remove(name);
  }

  #remove(name: string): void {
    rmSync(join(this.path, name), { force: true });
  }

  #names(): string[] {
    return existsSync(this.path) ? readdirSync(this.path) : [];
  }
}
