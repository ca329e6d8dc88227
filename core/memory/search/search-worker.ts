import '../../base/polyfills.ts';
import { parentPort } from 'node:worker_threads';
import { toRapportError } from '../../base/errors.ts';
import type { Answer } from '../../inference/worker-queue.ts';
import { Database } from '../../store/database.ts';
import { memoryStore } from '../../store/memory/memory-store.ts';
import { type SearchRequest, type SearchResult, search } from './search.ts';

/** Null closes the connection, which must go before the owner's so that the owner can remove the write-ahead log. */
export type SearchJob = SearchRequest | null;

function serve(port: NonNullable<typeof parentPort>): void {
  let database: Database | undefined;

  function answer(job: SearchJob): Answer<SearchResult | null> {
    try {
      if (!job) {
        database?.close();
        return { result: null };
      }
      database ??= new Database(job.databasePath, { readonly: true });
      return { result: search(memoryStore(database, job.embedder.id), job) };
    } catch (error) {
      return { error: toRapportError(error).toJSON() };
    }
  }

  port.on('message', (job: SearchJob) => port.postMessage(answer(job)));
}

if (parentPort) serve(parentPort);
