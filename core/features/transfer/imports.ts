import { basename } from 'node:path';
import type { Clock } from '../../platform/clock.ts';
import type { SealedFile } from '../../platform/encryption/sealed-file.ts';
import { cancelled, toRapportError } from '../../platform/errors.ts';
import { siblingModule } from '../../platform/locations.ts';
import { JobThread, type Supervision } from '../../platform/workers.ts';
import type { Memory } from '../memory/index.ts';
import type { PairKey } from '../profiles/index.ts';
import type { StagedArchive } from './archive/import-archive.ts';
import { type DocumentParts, storeDocument } from './cards/documents.ts';
import type { StagedChats } from './chats/chat-import.ts';
import type { Counting, CountingParts } from './counting.ts';
import type { ImportJob, Staged } from './read-import.ts';
import type { ImportReport } from './report.ts';
import { applyForgotten, hasForgotten, recogniseForgotten } from './sql/forgotten.ts';
import { sortLedger } from './sql/imported-messages.ts';
import { KnownMessages } from './sql/known-messages.ts';
import { UnfinishedImports } from './sql/staging.ts';
import { TableRows } from './sql/table-rows.ts';
import type { TransferQueue } from './transfer-queue.ts';
import { thisProcess, undoUnfinished } from './undo-import.ts';

export type ImportParts = CountingParts & DocumentParts & { clock: Clock; memory: Memory };

export interface ImportRequest extends Partial<Supervision>, SealedFile {
  /** For an archive that has one. */
  passphrase?: string;
  /** What the user calls the file, if not by its path. */
  fileName?: string;
  /** Whom chats, lorebooks and backstories go to. */
  pair: PairKey;
  /** Whether to learn facts from chats, and whether to count them toward the relationship. Both happen afterwards. */
  learn?: boolean;
  count?: boolean;
}

const ARCHIVE_TOPICS = ['personas', 'settings', 'relationship', 'memories'] as const;

/** Reads any supported file in a worker. An import is applied whole or not at all. */
export class Imports {
  readonly #parts: ImportParts;
  readonly #transfers: TransferQueue;
  readonly #counting: Counting;
  readonly #thread = new JobThread<ImportJob, Staged>(siblingModule(import.meta.url, 'import-worker'));

  constructor(parts: ImportParts, transfers: TransferQueue, counting: Counting) {
    this.#parts = parts;
    this.#transfers = transfers;
    this.#counting = counting;
  }

  /** The report that importing would give. It stores nothing. */
  preview(request: ImportRequest): Promise<ImportReport> {
    return this.#transfers.run(request, async (supervision) => {
      const staged = await this.#read(request, undefined, supervision);
      if (staged.kind !== 'document') return staged.report;
      const target = { personaKey: request.pair.personaKey, preview: true };
      return this.#parts.store.transaction(() => storeDocument(this.#parts, staged.document, target));
    });
  }

  async run(request: ImportRequest): Promise<ImportReport> {
    const { store, memory, events, log } = this.#parts;
    const unfinished = new UnfinishedImports(store.database);
    const report = await this.#transfers.run(request, async (supervision) => {
      await undoUnfinished(this.#parts);
      const { id } = unfinished.begin(thisProcess());
      const firstSeq = store.messages.endSeq();
      const resumeMemory = memory.giveWay();
      try {
        const staged = await this.#read(request, id, supervision);
        if (supervision.signal.aborted) throw cancelled();
        return store.transaction(() => {
          unfinished.end(id);
          recogniseForgotten(store.database, firstSeq);
          applyForgotten(store.database);
          return this.#commit(staged, request);
        });
      } catch (error) {
        await undoUnfinished(this.#parts).catch((failure) =>
          log(`import: it will be taken back at the next start (${toRapportError(failure).code})`),
        );
        throw error;
      } finally {
        resumeMemory();
        this.#counting.wake();
        for (const topic of ['users', 'conversations'] as const) events.changed(topic);
      }
    });
    // The file may have held what was forgotten.
    if (hasForgotten(store.database)) await memory.scrub();
    return report;
  }

  /** Call it once the transfer queue is closed. */
  close(): Promise<void> {
    return this.#thread.close();
  }

  #read(
    { path, key, passphrase, fileName = basename(path), pair, learn = false, count = false }: ImportRequest,
    importId: number | undefined,
    supervision: Supervision,
  ) {
    const { store, clock, profiles } = this.#parts;
    const { personaKey, userId } = profiles.look(pair);
    const surroundings = {
      file: { path, key },
      passphrase,
      databaseFile: store.database.file,
      mainWrites: store.database.writes,
      now: clock.now(),
      zone: clock.zone(),
    };
    const job: ImportJob = { fileName, importId, learn, count, pair: { personaKey, userId }, ...surroundings };
    return this.#thread.run(job, supervision);
  }

  #commit(staged: Staged, request: ImportRequest): ImportReport {
    if (staged.kind === 'document') {
      return storeDocument(this.#parts, staged.document, { personaKey: request.pair.personaKey, preview: false });
    }
    if (staged.kind === 'chats') this.#commitChats(staged, request);
    else this.#commitArchive(staged);
    return staged.report;
  }

  #commitArchive({ patches, replays }: StagedArchive): void {
    const { store, profiles, ledger, events } = this.#parts;
    const tables = new TableRows(store.database);
    for (const { table, where, column, value } of patches) tables.update(table, where, column, value);
    for (const [pairId, firstNewId] of replays) {
      ledger.replayFrom(profiles.of({ pairId }), firstNewId, sortLedger(store.database, pairId));
    }
    for (const topic of ARCHIVE_TOPICS) queueMicrotask(() => events.changed(topic));
  }

  #commitChats({ conversations }: StagedChats, { pair }: ImportRequest): void {
    const { store, profiles, memory } = this.#parts;
    const known = new KnownMessages(store.database);
    for (const { id, grownAt } of conversations) if (grownAt) known.noteGrowth(id, grownAt);
    memory.noteImport(profiles.look(pair));
  }
}
