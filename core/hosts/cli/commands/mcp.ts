import { addAbortListener, once } from 'node:events';
import { PassThrough } from 'node:stream';
import { finished } from 'node:stream/promises';
import { setImmediate as nextTask } from 'node:timers/promises';
import type { Command } from 'commander';
import type { Core } from '../../../open-core.ts';
import { dataFolder } from '../../../platform/locations.ts';
import { type CommonFlags, flagsOf } from '../flags.ts';
import { fail, note } from '../output.ts';
import { listenForStop } from '../stop-requests.ts';
import { pairKeyOf, withCore } from '../with-core.ts';

/** For the calls that are under way when stdin closes. */
const LAST_CALLS_MS = 30_000;

/**
 * Opens the data folder for one call at a time. An assistant keeps this process for days, during which it should hold
 * no model in memory, and no database that the app has since restored or deleted.
 */
function visitor(flags: CommonFlags, ending: AbortSignal) {
  let last: Promise<unknown> = Promise.resolve();
  const open = async <Result>(work: (core: Core) => Promise<Result>) => {
    const { refuseWhileLocked } = await import('../../protection/lock-sign.ts');
    refuseWhileLocked(dataFolder(flags.data), 'rapport mcp');
    return withCore(flags, { program: 'rapport mcp', access: 'guest' }, (core) => {
      ending.throwIfAborted();
      const listener = addAbortListener(ending, core.close);
      return work(core).finally(() => listener[Symbol.dispose]());
    });
  };
  return {
    visit<Result>(work: (core: Core) => Promise<Result>): Promise<Result> {
      const result = last.then(() => open(work));
      last = result.catch(() => undefined);
      return result;
    },
    /** The SDK takes up a request, and writes an answer, within a task. */
    async answered(): Promise<void> {
      await nextTask();
      await last;
      await nextTask();
    },
  };
}

async function serveMemory(flags: CommonFlags): Promise<void> {
  const { StdioServerTransport, serveStdio } = await import('@modelcontextprotocol/server/stdio');
  const { memoryServer } = await import('../../../features/tools/mcp/memory-server.ts');
  const { waitAtMost } = await import('../../../features/tools/mcp/waiting.ts');
  const ending = new AbortController();
  const { visit, answered } = visitor(flags, ending.signal);
  const key = await pairKeyOf(flags);
  const about = await visit(async ({ profiles, personas, memory }) => ({
    companionName: personas.get(profiles.look(key).personaKey).persona.name,
    categories: Object.keys(memory.categories.list()),
  }));
  if (process.stdin.isTTY) note('This speaks MCP, and is meant to be started by another assistant. Ctrl-D ends it.');

  // The SDK would drop the requests that are still open at the end of its input.
  const input = process.stdin.pipe(new PassThrough(), { end: false });
  const transport = new StdioServerTransport(input);
  const server = serveStdio(() => memoryServer({ ...about, key, visit }), { transport });
  // It closes itself when stdout breaks or a message is too large.
  const { promise: broken, resolve: noteBroken } = Promise.withResolvers<void>();
  const { onclose } = transport;
  transport.onclose = () => noteBroken(onclose?.());
  const inputEnded = finished(process.stdin, { writable: false }).catch(() => undefined);
  const done = inputEnded.then(() => waitAtMost(LAST_CALLS_MS, answered()));
  await Promise.race([done, broken, once(listenForStop(), 'abort')]);
  ending.abort();
  process.stdin.destroy();
  await server.close();
}

export function addMcp(program: Command): void {
  const command = program
    .command('mcp')
    .description("let another assistant search and add to one persona's memory of one user, as an MCP server on stdio");
  // Even with --json a failure goes to stderr, as stdout belongs to the protocol.
  command.action(() => serveMemory(flagsOf(command)).catch((thrown) => fail(thrown, { json: false })));
}
