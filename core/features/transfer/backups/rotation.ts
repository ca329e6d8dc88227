import { DAY_MS } from '../../../language/time.ts';

/** `safety` is made before a restore, and `format` before a migration. */
export const BACKUP_KINDS = ['automatic', 'manual', 'safety', 'format'] as const;
export type BackupKind = (typeof BACKUP_KINDS)[number];

const NEWEST_KEPT: Record<BackupKind, number> = { automatic: 5, manual: 5, safety: 3, format: 2 };
/** A loss can go unnoticed for longer than the daily copies last, so the first of each of these weeks stays too. */
const WEEKS_KEPT = 4;

/** The backups to delete, of a list that has the newest first. */
export function outdated<Backup extends { kind: BackupKind; at: number }>(backups: Backup[]): Backup[] {
  const kinds = Map.groupBy(backups, ({ kind }) => kind);
  const weeks = Map.groupBy(kinds.get('automatic') ?? [], ({ at }) => Math.floor(at / (7 * DAY_MS)));
  const weekly = [...weeks.values()].slice(0, WEEKS_KEPT).map((week) => week.at(-1));
  return [...kinds].flatMap(([kind, all]) => all.slice(NEWEST_KEPT[kind])).filter((old) => !weekly.includes(old));
}
