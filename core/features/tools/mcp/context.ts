import type { Secrets } from '../../../models/chat/secrets.ts';
import type { Clock } from '../../../platform/clock.ts';
import type { Store } from '../../../platform/database/open-store.ts';
import type { Events } from '../../../platform/events.ts';
import type { Personas } from '../../personas/index.ts';
import type { ProfileTables } from '../../profiles/index.ts';
import type { McpServerStore } from './sql.ts';

export interface McpParts {
  store: Store & ProfileTables;
  clock: Clock;
  events: Events;
  secrets: Secrets;
  personas: Personas;
  log: (line: string) => void;
}

export interface McpContext extends McpParts {
  table: McpServerStore;
  /** What every command inherits. */
  environment(): Promise<Record<string, string>>;
}
