import type { Clock } from '../base/clock.ts';
import type { Events } from '../base/events.ts';
import type { Secrets } from '../models/secrets.ts';
import type { Personas } from '../personas/personas.ts';
import type { McpServerStore } from '../store/mcp-servers.ts';
import type { Store } from '../store/open-store.ts';

export interface McpParts {
  store: Store;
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
