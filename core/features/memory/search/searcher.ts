import { closed } from '../../../platform/errors.ts';
import { siblingModule } from '../../../platform/locations.ts';
import type { Urgency } from '../../../platform/workers.ts';
import { JobThread } from '../../../platform/workers.ts';
import type { MemoryContext } from '../context.ts';
import type { SearchRequest, SearchResult } from './search.ts';
import type { SearchJob } from './search-worker.ts';

/** Runs searches in a worker thread, which starts with the first. */
export class Searcher {
  readonly #context: MemoryContext;
  readonly #thread = new JobThread<SearchJob, SearchResult | null>(siblingModule(import.meta.url, 'search-worker'), {
    resident: true,
  });
  #started = false;

  constructor(context: MemoryContext) {
    this.#context = context;
  }

  /** What was deleted or forgotten while the worker searched is left out. */
  async search(request: Omit<SearchRequest, 'file' | 'embedder'>, urgency: Urgency): Promise<SearchResult> {
    const { store, inference, tables, closing } = this.#context;
    if (closing.aborted) throw closed();
    this.#started = true;
    const result = await this.#thread.run(
      { ...request, file: store.database.file, embedder: inference.embedder },
      { urgency },
    );
    if (!result) throw closed();
    const stillHolding = (facts: SearchResult['facts']) =>
      facts.filter(
        ({ fact }) =>
          tables.facts.holding(request.pair, request.now, fact.id, request.upToSeq)?.statementId === fact.statementId,
      );
    return {
      messages: result.messages.filter(({ candidate }) => tables.hidden.isRecallable(candidate.seq)),
      facts: stillHolding(result.facts),
      standing: stillHolding(result.standing),
    };
  }

  async close(): Promise<void> {
    if (this.#started) await Promise.allSettled([this.#thread.run(null)]);
    await this.#thread.close();
  }
}
