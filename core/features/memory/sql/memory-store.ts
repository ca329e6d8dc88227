import type { Database } from '../../../platform/database/database.ts';
import { CandidateStore } from './candidates.ts';
import { ExtractionQueue } from './extractions.ts';
import { FactStore } from './facts.ts';
import { ForgottenList } from './forgotten.ts';
import { EchoStore, HiddenMessages } from './hidden-messages.ts';
import { IndexProgress, VectorStore, WordIndex } from './indexes.ts';
import { UnindexedTexts } from './mentions.ts';
import { StatementStore } from './statements.ts';
import { SummaryStore } from './summaries.ts';
import { EpisodeStore, ThreadStore } from './threads.ts';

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
    forgotten: new ForgottenList(database),
    unindexed: new UnindexedTexts(database),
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
