import { RapportError, toRapportError } from '../../../platform/errors.ts';
import { guestFactCheck } from '../../memory/index.ts';
import type { Tool, ToolSource } from '../tool.ts';
import type { Connection } from './client/connection.ts';
import { Connections } from './client/connection.ts';
import type { McpContext, McpParts } from './context.ts';
import { Servers } from './servers.ts';
import { McpServerStore } from './sql.ts';

/** A server's tools as a turn sees them. The server may be edited while the user is being asked about a call. */
function serverTools({ table, events }: McpContext, connection: Connection): Tool[] {
  const { id, name: serverName } = connection.server;
  return connection.tools.map(({ name, ...described }) => ({
    ...described,
    name: `${serverName}_${name}`,
    origin: { kind: 'mcp', name: serverName },
    consent: (_input, { pair: { userId } }) => ({
      isStanding: table.allowedTools(id, userId).includes(name),
      allowAlways() {
        if (!connection.mayRun()) return;
        table.setAllowed(id, userId, name, true);
        events.changed('mcp');
      },
    }),
    async run(input, { pair, signal }) {
      if (connection.mayRun(pair.personaKey)) return { text: await connection.call(name, input, signal) };
      const message = `The MCP server "${serverName}" has been changed, switched off or removed, so nothing was run.`;
      throw new RapportError('TOOL_FAILED', message);
    },
  }));
}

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
  const servers = new Servers(context, connections);
  return {
    servers,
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
      servers.moveTokens().catch((error) => parts.log(`mcp: tokens were not moved (${toRapportError(error).code})`));
    },
    close() {
      clearInterval(guestWatch);
      return connections.close();
    },
  };
}
