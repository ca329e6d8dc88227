import { spawnSync } from 'node:child_process';
import { existsSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, vi } from 'vitest';
import { packagePath } from '../../core/platform/locations.ts';
import { temporaryFolder, testCore } from './test-core.ts';

export const TOKEN = 'tok-7f3a9c1e5b';

export const eventually = (check: () => unknown) => vi.waitFor(check, { timeout: 60_000, interval: 20 });

/** A zombie has ended, and only waits for a parent that a container may lack. */
export function isAlive(pid: number) {
  return /^[^Z]/.test(spawnSync('ps', ['-o', 'stat=', '-p', String(pid)], { encoding: 'utf8' }).stdout.trim());
}

/** The entry for an unruly server, and the pid of every process that it has ever been. */
export function unrulyServer(mode?: string) {
  const pidFile = join(temporaryFolder(), 'pids');
  const args = [packagePath('test/support/unruly-mcp-server.ts'), pidFile, ...(mode ? [mode] : [])];
  return {
    entry: { command: process.execPath, args, env: { SERVICE_TOKEN: TOKEN } },
    pids: () => (existsSync(pidFile) ? readFileSync(pidFile, 'utf8').trim().split('\n').map(Number) : []),
  };
}

export async function mcpCore(script?, options?) {
  const made = await testCore(script, options);
  const { core, pair, call } = made;
  const view = (name: string) => core.tools.mcp.servers.list().find((server) => server.name === name);
  const change = (name: string, body) => call('PATCH', `/mcp/servers/${view(name).id}`, body);
  const confirm = (name: string) => call('POST', `/mcp/servers/${view(name).id}/confirm`, view(name));
  const add = (name: string, entry) => call('POST', '/mcp/servers', { config: { mcpServers: { [name]: entry } } });
  const settled = async (name: string) => {
    await eventually(() => expect(view(name).status).not.toBe('connecting'));
    return view(name);
  };
  const tools = (key = pair) => core.tools.mcp.toolsFor(key, new AbortController().signal);
  const tool = async (name: string) => (await tools()).find((offered) => offered.name === name);
  return {
    ...made,
    ...{ view, change, confirm, add, settled, tools, tool },
    logOf: (name: string) => core.tools.mcp.servers.logs(view(name).id).map(({ text }) => text),
    /** Adds and confirms a server, and waits until it has connected or failed. */
    async connect(name: string, entry) {
      await add(name, entry);
      await confirm(name);
      return settled(name);
    },
    async use(name: string, input = {}, signal = new AbortController().signal) {
      return (await (await tool(name)).run(input, { pair, signal })).text;
    },
  };
}
