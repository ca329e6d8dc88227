import { parentPort } from 'node:worker_threads';
import type { Answer } from '../../../models/small/worker-queue.ts';
import { Database, readWithoutMapping } from '../../../platform/database/database.ts';
import { toRapportError } from '../../../platform/errors.ts';
import { memoryStore } from '../sql/memory-store.ts';
import { FactIndex } from './fact-index.ts';
import { type Indexes, type SearchRequest, type SearchResult, search } from './search.ts';
import { VectorIndex } from './vector-index.ts';

/** Null closes the connection, which must go before the owner's so that the owner can remove the write-ahead log. */
export type SearchJob = SearchRequest | null;

function openIndexes({ databasePath, embedder }: SearchRequest): Indexes & { database: Database } {
  const database = new Database(databasePath, { readonly: true });
  readWithoutMapping(database);
  const tables = memoryStore(database, embedder.id);
  return { database, tables, vectors: new VectorIndex(tables), facts: new FactIndex(tables) };
}

function serve(port: NonNullable<typeof parentPort>): void {
  let opened: ReturnType<typeof openIndexes> | undefined;

  function answer(job: SearchJob): Answer<SearchResult | null> {
    try {
      if (!job) {
        opened?.database.close();
        return { result: null };
      }
      opened ??= openIndexes(job);
      return { result: search(opened, job) };
    } catch (error) {
      return { error: toRapportError(error).toJSON() };
    }
  }

  port.on('message', (job: SearchJob) => port.postMessage(answer(job)));
}

if (parentPort) serve(parentPort);
