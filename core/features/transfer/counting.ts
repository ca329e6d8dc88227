import type { Store } from '../../platform/database/open-store.ts';
import { toRapportError } from '../../platform/errors.ts';
import type { Events } from '../../platform/events.ts';
import type { ConversationTables, PairQueue } from '../conversations/index.ts';
import type { Personas } from '../personas/index.ts';
import type { Pair, Profiles, ProfileTables } from '../profiles/index.ts';
import type { Ledger, LedgerTables, Perception } from '../relationship/index.ts';
import { messageEntry } from '../relationship/index.ts';
import { sortLedger, UncountedMessages } from './sql/imported-messages.ts';

export interface CountingParts {
  store: Store & ProfileTables & ConversationTables & LedgerTables;
  events: Events;
  log: (line: string) => void;
  personas: Personas;
  profiles: Profiles;
  queue: PairQueue;
  ledger: Ledger;
  perception: Perception;
}

const RETRY_MS = 60_000;
const MESSAGES_AN_EVENT = 50;

/** Enters imported messages in the ledger, oldest first. Each leaves the queue in the transaction that counts it. */
export class Counting {
  readonly #parts: CountingParts;
  readonly #uncounted: UncountedMessages;
  readonly #closing = new AbortController();
  #running: Promise<unknown> = Promise.resolve();
  #isStarted = false;
  #retry: NodeJS.Timeout | undefined;

  constructor(parts: CountingParts) {
    this.#parts = parts;
    this.#uncounted = new UncountedMessages(parts.store.database);
  }

  wake(): void {
    if (this.#isStarted) this.start();
  }

  remaining(): number {
    return this.#uncounted.count();
  }

  /** From now on, counts in the background whenever something waits. */
  start(): void {
    this.#isStarted = true;
    clearTimeout(this.#retry);
    this.finish().catch((error) => {
      if (this.#closing.signal.aborted) return;
      this.#parts.log(`import: counting will be tried again (${toRapportError(error).code})`);
      this.#retry = setTimeout(() => this.start(), RETRY_MS).unref();
    });
  }

  /** Counts all that waits. */
  finish(signal?: AbortSignal): Promise<void> {
    const stop = AbortSignal.any(signal ? [this.#closing.signal, signal] : [this.#closing.signal]);
    const finished = this.#running.then(() => this.#countAll(stop));
    this.#running = finished.catch(() => undefined);
    return finished;
  }

  async close(): Promise<void> {
    this.#closing.abort();
    clearTimeout(this.#retry);
    await this.#running;
  }

  async #countAll(signal: AbortSignal): Promise<void> {
    const { profiles, events } = this.#parts;
    for (let done = 1; !signal.aborted; done++) {
      const next = this.#uncounted.next();
      if (!next) return;
      const pair = profiles.of(next);
      const wasLast = await this.#count(pair, next.seq);
      if (wasLast || done % MESSAGES_AN_EVENT === 0) events.changed('relationship', pair);
    }
  }

  /**
   * Not through `Perception.count`, which would also have facts learned from it: that is a choice of its own. After a
   * pair's last, the entries move to their place in time, so that the mood is that of the latest talk again.
   */
  async #count(pair: Pair, seq: number): Promise<boolean> {
    const { store, personas, queue, ledger, perception } = this.#parts;
    const message = store.messages.bySeq(seq);
    const percept = message && (await perception.perceiveStored(message));
    const count = () =>
      store.transaction(() => {
        if (percept && store.messages.bySeq(seq) && !store.ledger.ofMessage(seq)) {
          const { persona } = personas.get(pair.personaKey);
          ledger.append(pair, messageEntry(persona, message, percept), seq);
        }
        this.#uncounted.remove(seq);
        const wasLast = this.#uncounted.next()?.pairId !== pair.id;
        if (wasLast) ledger.replayFrom(pair, sortLedger(store.database, pair.id));
        return wasLast;
      });
    return queue.run(pair, count, { isBackground: true });
  }
}
