import { Database } from '../../platform/database/database.ts';
import type { Supervision } from '../../platform/workers.ts';
import type { PairKey } from '../profiles/index.ts';
import type { StagedArchive } from './archive/import-archive.ts';
import type { ParsedDocument } from './cards/documents.ts';
import { type ImportContext, importChats, type StagedChats } from './chats/chat-import.ts';
import { readChatGpt } from './chats/chatgpt.ts';
import { readSillyTavern } from './chats/silly-tavern.ts';
import { type Content, isZip, recogniseFile, recogniseZip } from './reading/recognise.ts';
import { openSource } from './reading/source.ts';
import { Zip } from './reading/zip.ts';
import { Warnings } from './report.ts';
import { Staging } from './sql/staging.ts';

export interface ImportJob {
  path: string;
  fileName: string;
  databasePath: string;
  mainWrites: Database['writes'];
  /** Without one it is a preview, and nothing is written. */
  importId: number | undefined;
  pair: PairKey;
  learn: boolean;
  count: boolean;
  now: number;
  zone: string;
}

/** What is left for the main thread to commit. */
export type Staged = StagedChats | StagedArchive | { kind: 'document'; document: ParsedDocument };

/** Cards and archives bring the schemas of most features, so each is loaded only for a file of its kind. */
async function stage(content: Content, { fileName }: ImportJob, context: ImportContext): Promise<Staged> {
  switch (content.kind) {
    case 'document': {
      const { parseDocument } = await import('./cards/documents.ts');
      return { kind: 'document', document: parseDocument(content.document, fileName) };
    }
    case 'silly-tavern':
      return importChats(readSillyTavern(content.records, context.warnings), context);
    case 'chatgpt':
      return importChats(readChatGpt(content.records, context.warnings), context);
    case 'archive':
      return (await import('./archive/import-archive.ts')).importArchive(content.read, context);
  }
}

/** Finds out what a file is, reads it and stages what is new in it. It runs in a worker. */
export async function readImport(job: ImportJob, supervision: Supervision): Promise<Staged> {
  const source = await openSource(job.path, supervision);
  const zip = isZip(source) ? await Zip.open(job.path) : undefined;
  let database: Database | undefined;
  try {
    const content = await (zip ? recogniseZip(source, zip) : recogniseFile(source));
    database = new Database(job.databasePath, { readonly: job.importId === undefined });
    const staging =
      job.importId === undefined ? undefined : new Staging(database, job.importId, supervision.signal, job.mainWrites);
    return await stage(content, job, { ...job, database, staging, warnings: new Warnings() });
  } finally {
    database?.close();
    zip?.close();
  }
}
