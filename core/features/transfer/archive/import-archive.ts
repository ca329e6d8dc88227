import { FIRST_FORMAT } from '../../../platform/database/migrations/index.ts';
import { RapportError } from '../../../platform/errors.ts';
import type { ImportContext } from '../chats/chat-import.ts';
import { invalidFile } from '../limits.ts';
import { fieldsOf, numberIn } from '../reading/json.ts';
import { ARCHIVE_MANIFEST } from '../reading/recognise.ts';
import { counted, type ImportReport } from '../report.ts';
import { ARCHIVE_FORMAT, fileOf, type Manifest, manifestSchema, type Patch } from './format.ts';
import { type ArchiveReader, Merge } from './merge.ts';
import { ARCHIVED_TABLES } from './tables.ts';

export interface StagedArchive {
  kind: 'archive';
  report: ImportReport;
  patches: Patch[];
  replays: Map<number, number>;
}

async function readManifest(read: ArchiveReader): Promise<Manifest> {
  const [line] = await Array.fromAsync(read(ARCHIVE_MANIFEST) ?? []);
  const format = numberIn(fieldsOf(line?.value).format);
  if (format > ARCHIVE_FORMAT) {
    throw new RapportError(
      'DATA_TOO_NEW',
      `The archive was written by a newer Rapport (format ${format}; this one reads up to ${ARCHIVE_FORMAT}). Update Rapport to import it.`,
    );
  }
  const { data: manifest } = manifestSchema.safeParse(line?.value);
  if (!manifest) throw invalidFile(`The archive is damaged: ${ARCHIVE_MANIFEST} cannot be read. Export it again.`);
  if (format < FIRST_FORMAT) {
    throw invalidFile(
      `The archive has format ${format}, which was never released. Import it into Rapport 0.1.0, and export it again.`,
    );
  }
  return manifest;
}

async function mergeTables(merge: Merge, { rows }: Manifest): Promise<void> {
  for (const table of ARCHIVED_TABLES) {
    const [found, stated] = [await merge.addTable(table), rows[table.name] ?? 0];
    if (found === stated) continue;
    throw invalidFile(
      `The archive is damaged: ${fileOf(table.name)} has ${counted(found, 'line')} and should have ${stated}. Export it again.`,
    );
  }
  for (const table of ARCHIVED_TABLES) await merge.dropUnneeded(table);
}

/** A preview reads only the manifest. */
export async function importArchive(read: ArchiveReader, context: ImportContext): Promise<StagedArchive> {
  const { database, staging, warnings } = context;
  const manifest = await readManifest(read);
  const merge = staging && new Merge(database, staging, warnings, read);
  if (merge) await mergeTables(merge, manifest);
  const { counts, firstAt } = manifest;
  const added = merge && { newMessages: merge.newMessages };
  const report: ImportReport = { type: 'archive', ...counts, ...added, firstAt, warnings: warnings.list() };
  return { kind: 'archive', report, patches: merge?.patches ?? [], replays: merge?.replays ?? new Map() };
}
