import type { Clock } from '../../platform/clock.ts';
import type { Store } from '../../platform/database/open-store.ts';
import type { Events } from '../../platform/events.ts';
import type { ConversationTables, PairQueue } from '../conversations/index.ts';
import type { Memory } from '../memory/index.ts';
import type { Personas } from '../personas/index.ts';
import type { ProfileTables } from '../profiles/index.ts';
import type { Ledger } from '../relationship/index.ts';
import type { InitiativeTables } from './sql/tables.ts';

export interface InitiativeParts {
  store: Store & ProfileTables & ConversationTables;
  clock: Clock;
  events: Events;
  log: (line: string) => void;
  personas: Personas;
  memory: Memory;
  ledger: Ledger;
  queue: PairQueue;
}

export interface InitiativeContext extends InitiativeParts {
  tables: InitiativeTables;
}
