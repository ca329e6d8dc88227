import { toRapportError } from '../../../platform/errors.ts';
import { guestFactCheck } from '../../memory/index.ts';
import type { ToolSource } from '../tool.ts';
import { Connections } from './client/connections.ts';
import { serverTools } from './client/server-tools.ts';
import type { McpContext, McpParts } from './context.ts';
import { Servers } from './servers.ts';
import { McpServerStore } from './sql.ts';

const GUEST_CHECK_MS = 1_500;

export interface Mcp extends ToolSource {
  readonly servers: Servers;
  /** Connects without waiting for a turn, and announces the facts that `rapport mcp` adds from another process. */
  start(): void;
  /** Resolves when every server's processes have ended. */
  close(): Promise<void>;
}

function watchGuests({ store, events, log }: McpParts): NodeJS.Timeout {
  const hasNewFacts = guestFactCheck(store.database);
  const check = () => {
    try {
      if (hasNewFacts()) for (const topic of ['users', 'memories'] as const) events.changed(topic);
    } catch (error) {
      log(`mcp: could not look for added facts (${toRapportError(error).code})`);
    }
  };
  return setInterval(check, GUEST_CHECK_MS).unref();
}

export function openMcp(parts: McpParts): Mcp {
  let environment: ReturnType<McpContext['environment']> | undefined;
  let guestWatch: NodeJS.Timeout | undefined;
  const context: McpContext = {
    ...parts,
    table: new McpServerStore(parts.store.database),
    environment: () => (environment ??= import('./client/environment.ts').then((module) => module.baseEnvironment())),
  };
  const connections = new Connections(context);
  return {
    servers: new Servers(context, connections),
    async toolsFor(pair, signal) {
      try {
        return (await connections.readyFor(pair.personaKey, signal)).flatMap((ready) => serverTools(context, ready));
      } catch (error) {
        parts.log(`mcp: no tools for this turn (${toRapportError(error).code})`);
        return [];
      }
    },
    start() {
      guestWatch ??= watchGuests(parts);
      connections.keepWarm();
    },
    close() {
      clearInterval(guestWatch);
      return connections.close();
    },
  };
}
