import { RapportError } from '../../../../platform/errors.ts';
import type { Tool } from '../../tool.ts';
import type { McpContext } from '../context.ts';
import type { Connection } from './connection.ts';

/** A server's tools as a turn sees them. The server may be edited while the user is being asked about a call. */
export function serverTools({ table, events }: McpContext, connection: Connection): Tool[] {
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
