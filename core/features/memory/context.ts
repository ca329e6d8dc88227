import type { LanguageModel } from '../../models/chat/language-model.ts';
import type { Inference } from '../../models/small/types.ts';
import type { Clock } from '../../platform/clock.ts';
import type { Store } from '../../platform/database/open-store.ts';
import type { Events } from '../../platform/events.ts';
import { withLock } from '../../platform/locks.ts';
import type { ConversationTables } from '../conversations/index.ts';
import type { Persona, PersonaTables } from '../personas/index.ts';
import type { Pair, PairKey, ProfileTables } from '../profiles/index.ts';
import type { Yardsticks } from './learning/yardsticks.ts';
import type { RequestTaker } from './requests.ts';
import type { Categories } from './rules/categories.ts';
import type { MemoryReference } from './rules/kinds.ts';
import type { MemoryStore } from './sql/memory-store.ts';

/** How long background work waits after the last turn. */
export interface Pace {
  /** Before summaries, and before extraction once `batchMessages` are waiting. */
  lullMs: number;
  /** Before extraction of whatever is waiting. It is also the first wait after a failure. */
  idleMs: number;
  batchMessages: number;
}

/** Where other features keep what memory gave out, which forgetting has to reach. */
interface PlacesQuoted {
  traces: {
    find(
      replySeq: number,
    ): { memories: MemoryReference[]; known?: MemoryReference[]; prompt: { history: [number, number][] } } | undefined;
  };
  toolCalls: { erase(pairId: number, isMatch: (words: string) => boolean): number[] };
  state: { removeSaved(pairId: number, fromSeq: number, isMatch: (words: string) => boolean): number[] };
}

/** What a fact said that has just been forgotten. It is never stored. */
export interface ForgottenWording extends PairKey {
  text: string;
}

export interface MemoryOptions {
  store: Store & PersonaTables & ProfileTables & ConversationTables & PlacesQuoted;
  inference: Inference;
  clock: Clock;
  events: Events;
  backgroundModel: () => Promise<LanguageModel>;
  /** The features that take requests are wired after memory. */
  taker: () => RequestTaker;
  /** So are the backups. */
  forgetInBackups: (wordings: ForgottenWording[]) => Promise<void>;
  personaOf: (key: string) => Persona;
  /** Overrides the stored list for this core. */
  categories?: Categories;
  log: (line: string) => void;
  pace?: Partial<Pace>;
}

/** What every part of memory works with. */
export interface MemoryContext extends MemoryOptions {
  tables: MemoryStore;
  yardsticks: Yardsticks;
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
