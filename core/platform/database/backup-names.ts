import { existsSync, readdirSync, statSync } from 'node:fs';
import { join } from 'node:path';
import { isoTime } from '../clock.ts';

export const BACKUPS_FOLDER = 'backups';

/** `safety` is made before a restore, and `format` before a migration. */
export const BACKUP_KINDS = ['automatic', 'manual', 'safety', 'format'] as const;
export type BackupKind = (typeof BACKUP_KINDS)[number];

export interface Backup {
  /** Its file's name. */
  id: string;
  path: string;
  kind: BackupKind;
  at: number;
  bytes: number;
}

/** Windows allows no colon in a name. */
export const timeInName = (at: number): string => isoTime(at).replaceAll(':', '');

/** A migration names its copy `format-<version>-<milliseconds>.db`. */
function readName(name: string): Pick<Backup, 'kind' | 'at'> | undefined {
  const kind = BACKUP_KINDS.find((known) => name.startsWith(`${known}-`));
  const [, day, hour, minute, second] = /^[a-z]+-(\d{4}-\d\d-\d\d)T(\d\d)(\d\d)(\d\d\.\d{3})Z\.db$/.exec(name) ?? [];
  const at = day
    ? Date.parse(`${day}T${hour}:${minute}:${second}Z`)
    : Number(/^format-\d+-(\d{1,14})\.db$/.exec(name)?.[1]);
  return kind && !Number.isNaN(at) ? { kind, at } : undefined;
}

function namesIn(dataFolder: string): string[] {
  const folder = join(dataFolder, BACKUPS_FOLDER);
  return existsSync(folder) ? readdirSync(folder) : [];
}

/** Newest first. Files that Rapport did not name are not among them. */
export function listBackups(dataFolder: string): Backup[] {
  const backups = namesIn(dataFolder).flatMap((id) => {
    const [named, path] = [readName(id), join(dataFolder, BACKUPS_FOLDER, id)];
    const stats = named && statSync(path, { throwIfNoEntry: false });
    return stats ? [{ id, path, ...named, bytes: stats.size }] : [];
  });
  return backups.sort((left, right) => right.at - left.at);
}

/** The paths of copies that a crash cut off, with their journals. */
export const cutOffBackups = (dataFolder: string): string[] =>
  namesIn(dataFolder)
    .filter((name) => readName(/^(.*)\.partial(?:-wal|-shm|-journal)?$/.exec(name)?.[1] ?? ''))
    .map((name) => join(dataFolder, BACKUPS_FOLDER, name));
