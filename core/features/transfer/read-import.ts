import { rm } from 'node:fs/promises';
import { dirname } from 'node:path';
import { Database, type DatabaseFile } from '../../platform/database/database.ts';
import type { SealedFile } from '../../platform/encryption/sealed-file.ts';
import type { Supervision } from '../../platform/workers.ts';
import type { PairKey } from '../profiles/index.ts';
import type { StagedArchive } from './archive/import-archive.ts';
import { hasPassphrase, removePassphrase } from './archive/passphrase.ts';
import type { ParsedDocument } from './cards/documents.ts';
import { type ImportContext, importChats, type StagedChats } from './chats/chat-import.ts';
import { readChatGpt } from './chats/chatgpt.ts';
import { readSillyTavern } from './chats/silly-tavern.ts';
import { type Content, isZip, recogniseFile, recogniseZip } from './reading/recognise.ts';
import { openSource, type Source } from './reading/source.ts';
import { Zip } from './reading/zip.ts';
import { Warnings } from './report.ts';
import { scratchFile } from './scratch.ts';
import { Staging } from './sql/staging.ts';

export interface ImportJob {
  file: SealedFile;
  passphrase: string | undefined;
  fileName: string;
  databaseFile: DatabaseFile;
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

async function readSource(source: Source, job: ImportJob, supervision: Supervision): Promise<Staged> {
  const { path, key } = job.databaseFile;
  const zip = isZip(source) ? await Zip.open(source) : undefined;
  let database: Database | undefined;
  try {
    const content = await (zip ? recogniseZip(source, zip) : recogniseFile(source));
    database = new Database(path, { key, readonly: job.importId === undefined });
    const staging =
      job.importId === undefined ? undefined : new Staging(database, job.importId, supervision.signal, job.mainWrites);
    return await stage(content, job, { ...job, database, staging, warnings: new Warnings() });
  } finally {
    database?.close();
    zip?.close();
  }
}

/** Finds out what a file is, reads it and stages what is new in it. It runs in a worker. */
export async function readImport(job: ImportJob, supervision: Supervision): Promise<Staged> {
  const source = await openSource(job.file, supervision);
  if (!hasPassphrase(source)) return readSource(source, job, supervision);
  const opened = scratchFile(dirname(job.databaseFile.path));
  try {
    await removePassphrase(source, opened, job.passphrase);
    return await readSource(await openSource(opened, supervision), job, supervision);
  } finally {
    await rm(opened.path, { force: true });
  }
}
