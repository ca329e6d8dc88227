import { Database, readWithoutMapping } from '../../../platform/database/database.ts';
import { doJobs } from '../../../platform/workers.ts';
import { memoryStore } from '../sql/memory-store.ts';
import { FactIndex, type Indexes, type SearchRequest, type SearchResult, search } from './search.ts';
import { VectorIndex } from './vector-index.ts';

/** Null closes the connection, which must go before the owner's so that the owner can remove the write-ahead log. */
export type SearchJob = SearchRequest | null;

function openIndexes({ file: { path, key }, embedder }: SearchRequest): Indexes & { database: Database } {
  const database = new Database(path, { readonly: true, key });
  readWithoutMapping(database);
  const tables = memoryStore(database, embedder.id);
  return { database, tables, vectors: new VectorIndex(tables), facts: new FactIndex(tables) };
}

let opened: ReturnType<typeof openIndexes> | undefined;

doJobs((job: SearchJob): SearchResult | null => {
  if (!job) {
    opened?.database.close();
    return null;
  }
  opened ??= openIndexes(job);
  return search(opened, job);
});
