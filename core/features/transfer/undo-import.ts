import { setImmediate as nextTask } from 'node:timers/promises';
import { type FolderLock, lockFolder } from '../../platform/database/folder-lock.ts';
import type { Store } from '../../platform/database/open-store.ts';
import { toRapportError } from '../../platform/errors.ts';
import type { ProfileTables } from '../profiles/index.ts';
import type { Ledger } from '../relationship/index.ts';
import { type UnfinishedImport, UnfinishedImports } from './sql/staging.ts';

interface Parts {
  store: Store & ProfileTables;
  ledger: Ledger;
  log: (line: string) => void;
}

/** A process id alone comes round again. */
export const thisProcess = (): string => `${process.pid} ${performance.timeOrigin}`;

/** Takes back an import a batch at a time, with a pause after each. */
function* undoSteps({ store, ledger }: Parts, { id, lastEntryId }: UnfinishedImport): Generator<void> {
  const unfinished = new UnfinishedImports(store.database);
  while (unfinished.undoBatch(id)) yield;
  store.transaction(() => {
    for (const pair of store.pairs.list()) ledger.replayFrom(pair, lastEntryId + 1);
    unfinished.end(id);
  });
}

/** Call it from the transfer queue, where no import can be running. */
export async function undoUnfinished(parts: Parts): Promise<void> {
  for (const unfinished of new UnfinishedImports(parts.store.database).list()) {
    for (const _ of undoSteps(parts, unfinished)) await nextTask();
  }
}

/** Takes back what a process that died had staged, before anything can read it. A guest does so if the folder is free. */
export function undoAbandoned(parts: Parts): void {
  const { store, log } = parts;
  const abandoned = () =>
    new UnfinishedImports(store.database).list().filter(({ process }) => process !== thisProcess());
  if (abandoned().length === 0) return;
  let lock: FolderLock | undefined;
  try {
    lock = lockFolder(store.folder, 'Rapport, taking back an unfinished import');
    for (const unfinished of abandoned()) for (const _ of undoSteps(parts, unfinished));
  } catch (error) {
    const { code } = toRapportError(error);
    if (code !== 'DATA_IN_USE' && code !== 'DISK_FULL') throw error;
    log(`import: an unfinished one is left for later (${code})`);
  } finally {
    lock?.release();
  }
}
