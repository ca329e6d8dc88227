import { chmodSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { describe, expect, it, onTestFinished, vi } from 'vitest';
import { baseEnvironment } from '../../../../core/features/tools/mcp/client/environment.ts';
import { packagePath } from '../../../../core/platform/locations.ts';
import { startCli } from '../../../support/cli.ts';
import { startOfficialHttpServer, startUnrulyHttpServer } from '../../../support/http-mcp-server.ts';
import { eventually, isAlive, mcpCore, TOKEN, unrulyServer } from '../../../support/mcp.ts';
import { temporaryFolder } from '../../../support/test-core.ts';

describe('a command', () => {
  it('that cannot start says why', async () => {
    const { connect, folder } = await mcpCore();
    writeFileSync(join(folder, 'notes.txt'), '');
    const reasons = [
      [{ command: 'no-such-program' }, 'the command "no-such-program" was not found. Install it'],
      [{ command: 'node --version' }, 'List its arguments apart'],
      [{ command: join(folder, 'notes.txt') }, 'cannot be run (EACCES)'],
      [{ command: 'node', cwd: join(folder, 'gone') }, 'gone does not exist'],
      [{ command: 'node', args: ['-e', 'process.exit(7)'] }, 'stopped with exit code 7'],
    ];
    for (const [index, [entry, words]] of reasons.entries()) {
      const { status, error } = await connect(`bad ${index}`, entry);
      expect([status, error.code]).toEqual(['failed', 'TOOL_FAILED']);
      expect(error.message).toContain(`"bad ${index}"`);
      expect(error.message).toContain(words);
    }
  });

  it('that never answers holds up only the first turn, and then times out', async () => {
    const { add, confirm, tools, view, settled } = await mcpCore();
    const { entry, pids } = unrulyServer('silent');
    await add('mute', entry);
    vi.useFakeTimers({ toFake: ['setTimeout', 'clearTimeout'] });
    onTestFinished(() => vi.useRealTimers());
    await confirm('mute');
    await eventually(() => expect(pids()).toHaveLength(1));
    const first = tools();
    await vi.advanceTimersByTimeAsync(10_000);
    expect([await first, await tools(), view('mute').status]).toEqual([[], [], 'connecting']);
    await vi.advanceTimersByTimeAsync(60_000);
    expect((await settled('mute')).error.code).toBe('TOOL_TIMEOUT');
    expect([await tools(), view('mute').status]).toEqual([[], 'failed']);
    await eventually(() => expect(pids().map(isAlive)).toEqual([false]));
  });

  it('is told of a stop, and keeps running', async () => {
    const { connect, use, logOf } = await mcpCore();
    const { entry, pids } = unrulyServer();
    await connect('odd', entry);
    const stop = new AbortController();
    const hanging = use('odd_hang', {}, stop.signal);
    await eventually(() => expect(logOf('odd')).toContain('hanging'));
    stop.abort();
    await expect(hanging).rejects.toMatchObject({ code: 'CANCELLED' });
    expect(await use('odd_echo', { text: '$(echo hi) にほん' })).toBe('$(echo hi) にほん');
    await eventually(() => expect(logOf('odd')).toContain('cancelled'));
    expect(pids()).toHaveLength(1);
  });

  it('that speaks only the newest protocol is started again in it', async () => {
    const { connect, use } = await mcpCore();
    const script = `import { McpServer } from '@modelcontextprotocol/server';
      import { serveStdio } from '@modelcontextprotocol/server/stdio';
      serveStdio(() => {
        const server = new McpServer({ name: 'new', version: '1' });
        server.registerTool('greet', {}, () => ({ content: [{ type: 'text', text: 'hello' }] }));
        return server;
      }, { legacy: 'reject' });`;
    await connect('new', { command: process.execPath, args: ['--input-type=module', '-e', script] });
    expect(await use('new_greet')).toBe('hello');
  });

  it("gets a terminal's PATH from a desktop that was opened by its icon", async () => {
    const shell = join(temporaryFolder(), 'shell');
    writeFileSync(shell, '#!/bin/sh\nprintf Welcome\nPATH=/from/profile:$PATH exec /bin/sh -c "$4"\n');
    chmodSync(shell, 0o755);
    onTestFinished(() => vi.unstubAllEnvs());
    vi.stubEnv('SHELL', shell).stubEnv('TERM', undefined).stubEnv('PATH', '/usr/bin:/bin');
    expect((await baseEnvironment(true)).PATH).toBe('/from/profile:/usr/bin:/bin:/opt/homebrew/bin:/usr/local/bin');
    expect((await baseEnvironment(false)).PATH).toBe('/usr/bin:/bin');
  });
});

it('ends a whole tree that ignores SIGTERM: on closing, when a script just finishes, and when it is killed', async () => {
  const { core, connect, folder } = await mcpCore();
  const { entry, pids } = unrulyServer('wrapper');
  await connect('tree', entry);
  await connect('web', { url: (await startUnrulyHttpServer()).url });
  expect(pids().map(isAlive)).toEqual([true, true]);
  await core.close();
  expect(pids().map(isAlive)).toEqual([false, false]);

  const command = [process.execPath, packagePath('test/support/mcp-library-process.ts')];
  const finished = await startCli([folder], { command }).ended;
  expect([finished.status, finished.json()]).toEqual([0, [['tree', 'web']]]);
  const killed = startCli([folder, 'wait'], { command });
  expect(await killed.firstJson()).toEqual(['tree', 'web']);
  killed.child.kill('SIGKILL');
  await eventually(() => expect(pids().map(isAlive)).toEqual(Array(6).fill(false)));
});

describe('an address', () => {
  it('gets its headers, and announces new tools', async () => {
    const { connect, use, view } = await mcpCore();
    const { url, addTool, close } = await startOfficialHttpServer(TOKEN);
    await connect('web', { url, headers: { Authorization: `Bearer ${TOKEN}` } });
    expect(await use('web_shout', { text: 'hi' })).toBe('HI');
    await expect(use('web_shout', { text: 5 })).rejects.toThrow('"web" reported an error');
    addTool('yell');
    await eventually(() => expect(view('web').tools).toHaveLength(2));

    const { error } = await connect('wrong', { url, headers: { Authorization: 'Bearer not-the-token' } });
    expect(error.message).toContain('"wrong" answered HTTP 401. Check the token');
    expect(error.message).not.toContain('not-the-token');
    await close();
    await expect(use('web_shout', { text: 'hi' })).rejects.toThrow(/"web" (could not be reached|broke off)/);
  });

  it('can be used again after it floods, breaks off, garbles, hangs or forgets the session', async () => {
    const { connect, change, use } = await mcpCore();
    const { url, state } = await startUnrulyHttpServer();
    await connect('web', { url });
    for (const tool of ['web_flood_json', 'web_flood_events']) {
      await expect(use(tool)).rejects.toThrow('"web" sent an answer that is too large: the limit is 8 MB');
      expect(state.floodedMegabytes).toBeLessThan(50);
    }
    await expect(use('web_crash')).rejects.toThrow('"web" broke off in the middle of an answer');
    await expect(use('web_garble')).rejects.toThrow('"web" answered with something that is not MCP');
    expect(await use('web_echo')).toBe('echo 1');
    state.session++;
    expect(await use('web_echo')).toBe('echo 2');
    await change('web', { timeoutSeconds: 1 });
    await expect(use('web_hang')).rejects.toMatchObject({ code: 'TOOL_TIMEOUT' });
    await change('web', { timeoutSeconds: 60 });
    expect(await use('web_echo')).toBe('echo 3');
  });
});
