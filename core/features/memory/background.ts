import { toRapportError } from '../../platform/errors.ts';
import type { Pair } from '../profiles/index.ts';
import type { Pace } from './context.ts';
import { catchUp } from './indexer.ts';
import { awaitsRequest, extract, MAX_ATTEMPTS } from './learning/extract.ts';
import { digestThreads, summarise } from './learning/summarise.ts';
import type { RecallParts } from './recall.ts';

const DEFAULT_PACE: Pace = { lullMs: 5_000, idleMs: 45_000, batchMessages: 8 };
/** Each failure doubles the wait, up to this many times. */
const MAX_DOUBLINGS = 5;
/** At launch, a backlog longer than this waits until the window is up and the models are loaded. */
const LONG_BACKLOG_MESSAGES = 1_000;
const LAUNCH_MS = 3_000;

/**
 * Works through the queues in the database while the user is not waiting for a reply. After each change it indexes at
 * once, summarises in a lull, and learns when idle. It keeps no work of its own, so a crash loses none.
 */
export class Background {
  readonly #recallParts: RecallParts;
  readonly #pace: Pace;
  #started = false;
  #holds = 0;
  #failures = 0;
  #round = new AbortController();
  #timer: NodeJS.Timeout | undefined;
  #running: Promise<void> = Promise.resolve();

  constructor(recallParts: RecallParts) {
    this.#recallParts = recallParts;
    this.#pace = { ...DEFAULT_PACE, ...recallParts.context.pace };
  }

  start(): void {
    const { store, tables } = this.#recallParts.context;
    this.#started = store.isOwner;
    const isLongJob = store.pairs.list().some(({ id }) => !tables.vectorProgress.isWithin(id, LONG_BACKLOG_MESSAGES));
    this.wake(isLongJob ? LAUNCH_MS : 0);
  }

  /** Starts the waits again. Safe inside a transaction, since nothing runs before the next task. */
  wake(beforeIndexingMs = 0): void {
    const { lullMs, idleMs, batchMessages } = this.#pace;
    const { context } = this.#recallParts;
    const hasBatch = ({ id }: Pair) =>
      context.tables.extractions.next(id, { afterSeq: 0, maxAttempts: 1, limit: batchMessages }).length ===
      batchMessages;
    const isPressing = async (pair: Pair) => this.#failures === 0 && (hasBatch(pair) || awaitsRequest(context, pair));
    this.#schedule([
      { waitMs: beforeIndexingMs, work: (pair, signal) => catchUp(context, pair, { signal }) },
      { waitMs: lullMs, work: async (pair, signal) => this.#learn(pair, signal, await isPressing(pair)) },
      { waitMs: Math.max(0, idleMs - lullMs), work: (pair, signal) => this.#finish(pair, signal) },
    ]);
  }

  giveWay(): () => void {
    this.#holds++;
    this.#interrupt();
    let released = false;
    return () => {
      if (released) return;
      released = true;
      this.#holds--;
      this.wake();
    };
  }

  async close(): Promise<void> {
    this.#started = false;
    this.#interrupt();
    await this.#running;
  }

  async #learn(pair: Pair, signal: AbortSignal, extracts: boolean): Promise<void> {
    const failure = extracts ? await extract(this.#recallParts, pair, signal, MAX_ATTEMPTS) : undefined;
    await summarise(this.#recallParts.context, pair, signal);
    if (failure) throw failure;
  }

  async #finish(pair: Pair, signal: AbortSignal): Promise<void> {
    await catchUp(this.#recallParts.context, pair, { signal });
    await this.#learn(pair, signal, true);
    await digestThreads(this.#recallParts.context, pair, signal);
  }

  #interrupt(): void {
    clearTimeout(this.#timer);
    this.#round.abort();
    this.#round = new AbortController();
  }

  #schedule([stage, ...later]: Stage[]): void {
    clearTimeout(this.#timer);
    if (!stage || !this.#started || this.#holds > 0) return;
    const { signal } = this.#round;
    const timer = setTimeout(() => {
      this.#running = this.#running.then(async () => {
        const succeeded = await this.#forEachPair(stage, signal);
        if (signal.aborted || this.#timer !== timer) return;
        if (later.length > 0) this.#schedule(later);
        else if (succeeded) this.#failures = 0;
        else this.#schedule([{ ...stage, waitMs: this.#pace.idleMs * 2 ** Math.min(MAX_DOUBLINGS, this.#failures++) }]);
      });
    }, stage.waitMs).unref();
    this.#timer = timer;
  }

  /** One pair's failure does not hold up the others. */
  async #forEachPair({ work }: Stage, signal: AbortSignal): Promise<boolean> {
    const { store, log } = this.#recallParts.context;
    let succeeded = true;
    for (const pair of store.database.isOpen ? store.pairs.list() : []) {
      try {
        signal.throwIfAborted();
        await work(pair, signal);
      } catch (error) {
        if (signal.aborted) break;
        succeeded = false;
        log(`memory: background work will be tried again (${toRapportError(error).code})`);
      }
    }
    return succeeded;
  }
}

interface Stage {
  waitMs: number;
  work(pair: Pair, signal: AbortSignal): Promise<void>;
}
