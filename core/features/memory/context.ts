import type { LanguageModel } from '../../models/chat/language-model.ts';
import type { Inference } from '../../models/small/types.ts';
import type { Clock } from '../../platform/clock.ts';
import type { Store } from '../../platform/database/open-store.ts';
import type { Events } from '../../platform/events.ts';
import { withLock } from '../../platform/locks.ts';
import type { Persona } from '../personas/rules/persona.ts';
import type { Pair } from '../profiles/sql/pairs.ts';
import type { Categories } from './rules/categories.ts';
import type { MemoryStore } from './sql/memory-store.ts';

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
