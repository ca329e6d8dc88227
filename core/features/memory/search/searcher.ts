import type { Urgency } from '../../../models/small/types.ts';
import { WorkerQueue } from '../../../models/small/worker-queue.ts';
import { closed } from '../../../platform/errors.ts';
import { siblingModule } from '../../../platform/locations.ts';
import type { MemoryContext } from '../context.ts';
import type { SearchRequest, SearchResult } from './search.ts';
import type { SearchJob } from './search-worker.ts';

/** Runs searches in a worker thread, which starts with the first. */
export class Searcher {
  readonly #context: MemoryContext;
  readonly #queue = new WorkerQueue<SearchJob, SearchResult | null>(siblingModule(import.meta.url, 'search-worker'));
  #started = false;

  constructor(context: MemoryContext) {
    this.#context = context;
  }

  /** What was deleted or forgotten while the worker searched is left out. */
  async search(request: Omit<SearchRequest, 'databasePath' | 'embedder'>, urgency: Urgency): Promise<SearchResult> {
    const { store, inference, tables, closing } = this.#context;
    if (closing.aborted) throw closed();
    this.#started = true;
    const result = await this.#queue.run(
      { ...request, databasePath: store.database.path, embedder: inference.embedder },
      urgency,
    );
    if (!result) throw closed();
    const stillHolding = (facts: SearchResult['facts']) =>
      facts.filter(({ fact }) => tables.facts.find(fact.id)?.statementId === fact.statementId);
    return {
      messages: result.messages.filter(({ candidate }) => tables.hidden.isRecallable(candidate.seq)),
      facts: stillHolding(result.facts),
      standing: stillHolding(result.standing),
    };
  }

  async close(): Promise<void> {
    if (this.#started) await Promise.allSettled([this.#queue.run(null, 'background')]);
    await this.#queue.close();
  }
}
