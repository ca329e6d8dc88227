import { Backups } from './backups/backups.ts';
import { Counting } from './counting.ts';
import { type ExportParts, Exports } from './exports.ts';
import { type ImportParts, Imports } from './imports.ts';
import { clearScratch } from './scratch.ts';
import { TransferQueue } from './transfer-queue.ts';
import { undoAbandoned } from './undo-import.ts';

/** Imports, exports and backups. Opening takes back any import that a crash left unfinished. */
export function openTransfer(parts: ImportParts & ExportParts) {
  undoAbandoned(parts);
  const transfers = new TransferQueue(parts.store.folder);
  const counting = new Counting(parts);
  const backups = new Backups(parts, transfers);
  const imports = new Imports(parts, transfers, counting);
  return {
    imports,
    exports: new Exports(parts, transfers),
    counting,
    backups,
    /** Begins the background work of a long-running host. */
    start(): void {
      clearScratch(parts.store.folder);
      counting.start();
      backups.start();
    },
    /** Call before closing any other service. */
    async close(): Promise<void> {
      backups.stop();
      await Promise.all([transfers.close(), counting.close()]);
      await imports.close();
    },
  };
}
