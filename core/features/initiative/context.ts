import type { Clock } from '../../platform/clock.ts';
import type { Database } from '../../platform/database/database.ts';
import type { Store } from '../../platform/database/open-store.ts';
import type { Events } from '../../platform/events.ts';
import type { ConversationTables, PairQueue } from '../conversations/index.ts';
import type { Memory } from '../memory/index.ts';
import type { Personas } from '../personas/index.ts';
import type { Pair, ProfileTables } from '../profiles/index.ts';
import type { Ledger } from '../relationship/index.ts';
import type { Goal } from './rules/goal.ts';
import { CheckInStore } from './sql/check-ins.ts';
import { ConsentStore, GoalStore } from './sql/goals.ts';

export type InitiativeTables = ReturnType<typeof initiativeTables>;

export function initiativeTables(database: Database) {
  return {
    goals: new GoalStore(database),
    consents: new ConsentStore(database),
    checkIns: new CheckInStore(database),
  };
}

/** What a message that comes unasked is about. */
export interface Unasked extends Pick<Goal, 'kind' | 'words'> {
  /** What the user last wrote, for its language. */
  lastWritten: string[];
}

export interface InitiativeParts {
  store: Store & ProfileTables & ConversationTables;
  clock: Clock;
  events: Events;
  log: (line: string) => void;
  personas: Personas;
  memory: Memory;
  ledger: Ledger;
  queue: PairQueue;
  /** A message in the persona's voice, or null if no model gives one that will do. */
  writeUnasked: (pair: Pair, about: Unasked, signal: AbortSignal) => Promise<string | null>;
}

export interface InitiativeContext extends InitiativeParts {
  tables: InitiativeTables;
}
