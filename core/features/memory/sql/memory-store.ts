import type { Database } from '../../../platform/database/database.ts';
import { CandidateStore } from './candidates.ts';
import { EchoStore } from './echoes.ts';
import { EpisodeStore } from './episodes.ts';
import { ExtractionQueue } from './extractions.ts';
import { FactStore } from './facts.ts';
import { HiddenMessages } from './hidden-messages.ts';
import { IndexProgress } from './index-progress.ts';
import { StatementStore } from './statements.ts';
import { SummaryStore } from './summaries.ts';
import { ThreadStore } from './threads.ts';
import { VectorStore } from './vectors.ts';
import { WordIndex } from './word-index.ts';

export type MemoryStore = ReturnType<typeof memoryStore>;

/** Memory's tables, as one embedder sees them. */
export function memoryStore(database: Database, embedder: string) {
  return {
    words: new WordIndex(database),
    wordProgress: new IndexProgress(database),
    vectors: new VectorStore(database, embedder),
    vectorProgress: new IndexProgress(database, embedder),
    candidates: new CandidateStore(database),
    hidden: new HiddenMessages(database),
    echoes: new EchoStore(database),
    extractions: new ExtractionQueue(database),
    facts: new FactStore(database),
    statements: new StatementStore(database, embedder),
    episodes: new EpisodeStore(database),
    threads: new ThreadStore(database),
    summaries: new SummaryStore(database),
    /** Empties the write-ahead log, where deleted bytes linger. False if a reader was in the way. */
    emptyLog: (): boolean => database.value<number>('PRAGMA wal_checkpoint(TRUNCATE)') === 0,
  };
}
