import { readFileSync } from 'node:fs';
import { expect, onTestFinished, test, vi } from 'vitest';
import { packagePath } from '../../core/platform/locations.ts';
import { eventually } from '../support/mcp.ts';
import { EVERYTHING_SERVER } from '../support/mcp-servers.ts';
import { launch } from './launch.ts';

test.each([
  [[], 1],
  [['--no-sandbox'], 0],
])('with the flags %j, the sandbox is enforced %i times', async (flags, times) => {
  const { electron } = await launch({ flags });
  expect(electron.app.enableSandbox).toHaveBeenCalledTimes(times);
});

test('Windows knows the installed app by the id that its installer registers', async () => {
  const { state } = await launch({ isPackaged: true });
  const { introduceToWindows } = await import(packagePath('dist/main/identity.js'));
  const platform = vi.spyOn(process, 'platform', 'get').mockReturnValue('win32');
  introduceToWindows();
  platform.mockRestore();
  const config = readFileSync(packagePath('electron-builder.yml'), 'utf8');
  expect(config).toContain(`\nappId: ${state.appUserModelId}\n`);
  expect(config).toContain(`desktopName: ${state.appUserModelId}.desktop\n`);
});

test('an export that cannot be written says so once, and one that is saved or cancelled says nothing', async () => {
  const { download, state } = await launch();
  for (const ending of ['completed', 'cancelled']) {
    const { item, record } = download('Chat.md', '/home/Chat.md');
    item.emit('updated', {}, 'progressing');
    item.emit('done', {}, ending);
    expect(record).toEqual({ dialog: { title: 'Save Chat.md' }, isCancelled: false });
  }
  expect(state.dialogs).toEqual([]);
  const { item, record } = download('Chat.md', '/full/Chat.md');
  for (const event of ['updated', 'done']) item.emit(event, {}, 'interrupted');
  expect(state.dialogs).toMatchObject([{ detail: expect.stringContaining('/full/Chat.md') }]);
  expect(record.isCancelled).toBe(true);
});

test('a closing that hangs still ends the app', async () => {
  const { quit } = await launch();
  const { CoreHolder } = await import(packagePath('dist/core/hosts/core-holder.js'));
  const close = vi.spyOn(CoreHolder.prototype, 'close').mockReturnValueOnce(new Promise(() => undefined));
  vi.useFakeTimers({ toFake: ['setTimeout'] });
  const exited = quit();
  vi.runOnlyPendingTimers();
  vi.useRealTimers();
  onTestFinished(() => close.mock.contexts[0].close().finally(() => close.mockRestore()));
  expect(await exited).toBe(1);
});

test('quitting ends the MCP servers first', async () => {
  const { call, quit } = await launch();
  const json = async (method, path, body?) => (await call(method, path, body)).json();
  const announce = `data:text/javascript,console.error('pid',process.pid)`;
  const entry = { ...EVERYTHING_SERVER, args: ['--import', announce, ...EVERYTHING_SERVER.args] };
  const [server] = (await json('POST', '/mcp/servers', { config: { mcpServers: { all: entry } } })).servers;
  await json('POST', `/mcp/servers/${server.id}/confirm`, server);
  await eventually(async () => expect((await json('GET', '/mcp/servers')).servers[0].status).toBe('connected'));
  const [, pid] = /pid (\d+)/.exec(JSON.stringify(await json('GET', `/mcp/servers/${server.id}/logs`)));
  expect(process.kill(Number(pid), 0)).toBe(true);
  expect(await quit()).toBe(0);
  expect(() => process.kill(Number(pid), 0)).toThrow('ESRCH');
});
