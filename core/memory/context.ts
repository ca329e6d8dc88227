import type { Clock } from '../base/clock.ts';
import type { Events } from '../base/events.ts';
import { withLock } from '../base/locks.ts';
import type { Inference } from '../inference/types.ts';
import type { Categories } from '../mind/memory/categories.ts';
import type { Persona } from '../mind/persona.ts';
import type { LanguageModel } from '../providers/language-model.ts';
import type { MemoryStore } from '../store/memory/memory-store.ts';
import type { Store } from '../store/open-store.ts';
import type { Pair } from '../store/pairs.ts';

/** How long background work waits after the last turn. */
export interface Pace {
  /** Before summaries, and before extraction once `batchMessages` are waiting. */
  lullMs: number;
  /** Before extraction of whatever is waiting. It is also the first wait after a failure. */
  idleMs: number;
  batchMessages: number;
}

export interface MemoryOptions {
  store: Store;
  inference: Inference;
  clock: Clock;
  events: Events;
  backgroundModel: () => Promise<LanguageModel>;
  personaOf: (key: string) => Persona;
  /** Overrides the stored list for this core. */
  categories?: Categories;
  log: (line: string) => void;
  pace?: Partial<Pace>;
}

/** What every part of memory works with. */
export interface MemoryContext extends MemoryOptions {
  tables: MemoryStore;
  /** Aborts when memory closes. */
  closing: AbortSignal;
}

/** Runs a pair's job while no other core of this process runs it on the same folder. */
export async function exclusively<Result>(
  { store }: MemoryContext,
  job: { name: string; pair: Pair; signal: AbortSignal },
  work: () => Promise<Result>,
): Promise<Result> {
  return await withLock(`rapport ${job.name} ${job.pair.id} ${store.folder}`, work, job.signal);
}
