import type { Inference } from '../../models/small/types.ts';
import type { Clock } from '../../platform/clock.ts';
import type { Store } from '../../platform/database/open-store.ts';
import type { Events } from '../../platform/events.ts';
import type { PairQueue } from '../conversations/pair-queue.ts';
import type { Memory } from '../memory/open-memory.ts';
import type { Personas } from '../personas/personas.ts';
import type { Ledger } from '../relationship/ledger.ts';
import type { AgencyStore } from './sql/tables.ts';

export interface AgencyParts {
  store: Store;
  clock: Clock;
  events: Events;
  log: (line: string) => void;
  inference: Inference;
  personas: Personas;
  memory: Memory;
  ledger: Ledger;
  queue: PairQueue;
}

export interface AgencyContext extends AgencyParts {
  tables: AgencyStore;
}
