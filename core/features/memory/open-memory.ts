import type { Emotion } from '../../models/small/emotions.ts';
import { isoTime } from '../../platform/clock.ts';
import { closed, type ErrorJson, toRapportError } from '../../platform/errors.ts';
import { validate } from '../../platform/validate.ts';
import type { Message } from '../conversations/index.ts';
import type { Pair } from '../profiles/index.ts';
import { Background } from './background.ts';
import { Backstory } from './backstory.ts';
import { categoryService } from './categories.ts';
import type { MemoryContext, MemoryOptions } from './context.ts';
import { Facts } from './facts.ts';
import { catchUp, type IndexOptions } from './indexer.ts';
import { extract } from './learning/extract.ts';
import { summarise } from './learning/summarise.ts';
import { lookUp } from './look-up.ts';
import { type Recalled, type RecallOptions, recall } from './recall.ts';
import { categoriesSchema } from './rules/categories.ts';
import type { EpisodeTraits } from './rules/episodes.ts';
import type { PromptMemory } from './rules/kinds.ts';
import { Searcher } from './search/searcher.ts';
import type { EpisodeFilter } from './sql/episodes.ts';
import { memoryStore } from './sql/memory-store.ts';
import { threadService } from './threads.ts';
import { turnHooks } from './turn-hooks.ts';
import type { TurnMemory } from './turn-memory.ts';

export type { Fact, FactSource, FactVersion } from './fact-history.ts';
export type { LearnedFact } from './facts.ts';
export type { Recalled, RecallOptions } from './recall.ts';
export type { Thread } from './threads.ts';

export interface Episode extends EpisodeTraits {
  /** Its message's id. */
  id: string;
  sessionId: string;
  text: string;
  at: string;
  emotion: Emotion;
}

export interface MemoryStatus {
  paused: boolean;
  /** Messages that facts have yet to be drawn from. */
  pending: number;
  /** Those of them on which that has failed, and why. */
  failed: number;
  error: ErrorJson | null;
  /** Messages that the embedder has yet to reach. */
  unindexed: number;
}

export interface Memory extends TurnMemory {
  recall(pair: Pair, query: string, options?: RecallOptions): Promise<Recalled[]>;
  /** Recall for a tool: quoted as in a prompt, and without the message that asks. */
  lookUp(pair: Pair, query: string, limit: number, asking: Message): Promise<PromptMemory[]>;
  readonly facts: Facts;
  readonly categories: ReturnType<typeof categoryService>;
  readonly threads: ReturnType<typeof threadService>;
  /** Newest first. */
  episodes(pair: Pair, filter?: EpisodeFilter): Episode[];
  status(pair: Pair): MemoryStatus;
  /** What is said during a pause is never learned from or recalled. */
  setPaused(pair: Pair, paused: boolean): void;
  /** Extracts from all waiting messages, failed ones too, and writes due summaries. A model's failure shows in `status`, not here. */
  consolidate(pair: Pair): Promise<void>;
  /** Call in the transaction that commits imported conversations. */
  noteImport(pair: Pair): void;
  /** Indexes whatever is not yet indexed. */
  index(pair: Pair, options?: IndexOptions): Promise<void>;
  /** Begins background work, if this core owns the data folder. Its timers do not keep the process alive. */
  start(): void;
  /** Call before closing the store and the inference. */
  close(): Promise<void>;
}

export function openMemory(options: MemoryOptions): Memory {
  const { store, inference, events, log } = options;
  const closing = new AbortController();
  const tables = memoryStore(store.database, inference.embedder.id);
  const categories = validate(categoriesSchema.optional(), options.categories, { name: 'categories' });
  const context: MemoryContext = { ...options, categories, tables, closing: closing.signal };
  const recallers = { context, searcher: new Searcher(context), backstory: new Backstory(context) };
  const background = new Background(recallers);
  const underWay = new Set<Promise<unknown>>();

  /** Lets `close` wait for work that uses the store. */
  async function tracked<Result>(work: Promise<Result>): Promise<Result> {
    underWay.add(work);
    try {
      return await work;
    } catch (error) {
      throw toRapportError(error);
    } finally {
      underWay.delete(work);
    }
  }

  async function consolidate(pair: Pair): Promise<void> {
    if (!store.isOwner) return;
    await extract(recallers, pair, closing.signal, Number.MAX_SAFE_INTEGER);
    await summarise(context, pair, closing.signal).catch((error) => {
      closing.signal.throwIfAborted();
      log(`memory: a summary is still pending (${toRapportError(error).code})`);
    });
  }

  return {
    ...turnHooks(recallers, background),
    recall: (pair, query, recallOptions) => tracked(recall(recallers, pair, query, recallOptions)),
    lookUp: (...request) => tracked(lookUp(recallers, ...request)),
    facts: new Facts(context),
    categories: categoryService(context),
    threads: threadService(context),
    episodes: (pair, filter) =>
      tables.episodes.list(pair.id, filter).map(({ seq: _seq, conversationId, at, ...episode }) => ({
        ...episode,
        sessionId: conversationId,
        at: isoTime(at),
      })),
    status: ({ id }) => ({
      paused: tables.hidden.isPaused(id),
      ...tables.extractions.tally(id),
      unindexed: tables.vectorProgress.remaining(id),
    }),
    setPaused(pair, paused) {
      tables.hidden.setPaused(pair.id, paused);
      events.changed('memories', pair);
    },
    consolidate: (pair) => tracked(consolidate(pair)),
    noteImport(pair) {
      queueMicrotask(() => events.changed('memories', pair));
      background.wake();
    },
    index: (pair, indexOptions) => tracked(catchUp(context, pair, indexOptions)),
    start: () => background.start(),
    async close() {
      closing.abort(closed());
      await Promise.allSettled([background.close(), recallers.backstory.settled(), ...underWay]);
      await recallers.searcher.close();
    },
  };
}
