import { readdirSync, readFileSync, rmSync } from 'node:fs';
import { join } from 'node:path';
import { expect, it } from 'vitest';
import { eventually, isAlive, mcpCore, TOKEN, unrulyServer } from '../../../support/mcp.ts';

it('runs nothing until the revision that was shown is confirmed, and nothing after a change', async () => {
  const { core, pair, call, add, view, change, confirm, settled, tools, tool } = await mcpCore();
  const { entry, pids } = unrulyServer();
  core.tools.mcp.start();
  const [added] = (await add('odd', { ...entry, confirmed: true, alwaysAllow: ['echo'] })).body.servers;
  const launch = { type: 'stdio', command: entry.command, args: entry.args, cwd: process.cwd() };
  expect(added).toMatchObject({ status: 'unconfirmed', alwaysAllowed: [] });
  expect(added.launch).toEqual({ ...launch, envNames: ['SERVICE_TOKEN'] });
  expect((await call('POST', `/mcp/servers/${added.id}/reconnect`)).status).toBe(403);
  expect((await change('odd', { isConfirmed: true })).status).toBe(400);
  expect(await tools()).toEqual([]);
  expect(pids()).toEqual([]);

  await confirm('odd');
  expect((await settled('odd')).status).toBe('connected');
  await change('odd', { alwaysAllow: { echo: true } });
  const same = { ...entry, env: { SERVICE_TOKEN: null } };
  const kept = await change('odd', { config: same, timeoutSeconds: 5 });
  expect(kept.body).toMatchObject({ status: 'connected', alwaysAllowed: ['echo'], revision: added.revision });

  const offered = await tool('odd_echo');
  await change('odd', { config: { ...entry, env: { SERVICE_TOKEN: 'another value' } } });
  offered.consent({}, { pair }).allowAlways();
  await expect(offered.run({}, { pair })).rejects.toThrow('"odd" has been changed');
  expect((await call('POST', `/mcp/servers/${added.id}/confirm`, added)).body.error.message).toContain('revision');
  expect(view('odd')).toMatchObject({ status: 'unconfirmed', alwaysAllowed: [], tools: [] });
  expect(await tools()).toEqual([]);
  expect(pids().map(isAlive)).toEqual([false]);
});

it('keeps secret values out of the database, the API, logs, results and errors, and removes them', async () => {
  const lines = [];
  const { call, connect, use, tool, logOf, folder } = await mcpCore(undefined, { log: (line) => lines.push(line) });
  const { entry, pids } = unrulyServer();
  const { id } = await connect('odd', entry);
  expect(logOf('odd')).toEqual(['A banner, which does not belong on stdout']);
  expect((await tool('odd_chatter')).parameters.description).toBe('Uses [SERVICE_TOKEN]');
  expect(await use('odd_chatter')).toBe('I used [SERVICE_TOKEN].');
  await expect(use('odd_refuse')).rejects.toThrow('"odd" reported an error: The key [SERVICE_TOKEN] has expired.');
  const tail = ['line 1000', '(A line that was too long to keep.)', 'token=[SERVICE_TOKEN]'];
  await eventually(() => expect(logOf('odd').slice(-3)).toEqual(tail));
  const logs = await call('GET', `/mcp/servers/${id}/logs`);
  expect(logs.body.lines).toHaveLength(200);
  expect(JSON.stringify([logs, await call('GET', '/mcp/servers'), lines])).not.toContain(TOKEN);
  const holders = () =>
    readdirSync(folder, { withFileTypes: true })
      .filter((file) => file.isFile() && readFileSync(join(folder, file.name)).includes(TOKEN))
      .map(({ name }) => name);
  expect(holders()).toEqual(['secrets.json']);

  await call('DELETE', `/mcp/servers/${id}`);
  expect(holders()).toEqual([]);
  expect(pids().map(isAlive)).toEqual([false]);
  expect((await call('GET', `/mcp/servers/${id}/logs`)).status).toBe(404);
});

it('offers a server to the personas that have it, and asks each user on their own', async () => {
  const { core, pair, call, connect, change, view, tools, tool, settled } = await mcpCore();
  const { entry, pids } = unrulyServer();
  const { id, personaKeys } = await connect('odd', entry);
  const other = core.profiles.meet({ personaKey: 'THE_REALIST', userId: 'kim' });
  const echo = await tool('odd_echo');
  const isStanding = (asked) => echo.consent({}, { pair: asked }).isStanding;
  echo.consent({}, { pair }).allowAlways();
  expect([pair, other].map(isStanding)).toEqual([true, false]);
  await change('odd', { userId: 'kim', alwaysAllow: { echo: true } });
  await change('odd', { alwaysAllow: { echo: false } });
  expect([pair, other].map(isStanding)).toEqual([false, true]);
  expect((await call('GET', '/mcp/servers?userId=kim')).body.servers[0].alwaysAllowed).toEqual(['echo']);

  await change('odd', { personas: { THE_REALIST: false } });
  expect(await tools(other)).toEqual([]);
  expect(await tools()).not.toEqual([]);
  await expect(echo.run({}, { pair: other })).rejects.toThrow('nothing was run');
  expect((await change('odd', { personas: { NOBODY: true } })).body.error.code).toBe('UNKNOWN_PERSONA');

  await call('POST', `/mcp/servers/${id}/reconnect`);
  expect((await settled('odd')).status).toBe('connected');
  expect(pids().map(isAlive)).toEqual([false, true]);
  await change('odd', { personas: Object.fromEntries(personaKeys.map((key) => [key, false])) });
  expect(view('odd').status).toBe('off');
  expect(pids().map(isAlive)).toEqual([false, false]);
});

it('follows a change in the list of tools, and tells the page', async () => {
  const { core, connect, use, view } = await mcpCore();
  await connect('odd', unrulyServer().entry);
  const seen = [];
  core.events.subscribe(({ topic }) => topic === 'mcp' && seen.push(view('odd').tools.at(-1)?.name));
  await use('odd_grow');
  await eventually(() => expect(seen).toContain('sprout'));
  expect(await use('odd_sprout')).toBe('sprouted');
});

it('starts nothing on opening, connects at the first turn, and says when a value has gone', async () => {
  const { core, pair, connect, reopen, folder } = await mcpCore();
  const { entry, pids } = unrulyServer();
  await connect('odd', entry);
  await core.close();
  const again = reopen();
  expect(again.tools.mcp.servers.list()[0].status).toBe('idle');
  expect(pids()).toHaveLength(1);
  expect(await again.tools.mcp.toolsFor(pair, new AbortController().signal)).not.toEqual([]);
  await again.close();

  rmSync(join(folder, 'secrets.json'));
  const { mcp } = reopen().tools;
  mcp.start();
  await eventually(() => expect(mcp.servers.list()[0].error?.message).toContain('no value for SERVICE_TOKEN'));
  expect(pids()).toHaveLength(2);
});

it('adds all of a paste or none, and sends no saved header to another host', async () => {
  const { core, call, add, change } = await mcpCore();
  const web = { url: 'http://127.0.0.1/mcp', headers: { Authorization: TOKEN } };
  await add('web', web);
  const clash = await call('POST', '/mcp/servers', { config: { first: { command: 'x' }, web } });
  expect(clash.body.error.message).toContain('"web" belongs to another server');
  expect(core.tools.mcp.servers.list()).toHaveLength(1);
  const headers = { Authorization: null };
  expect((await change('web', { config: { url: 'http://127.0.0.1/v2', headers } })).status).toBe(200);
  const moved = await change('web', { config: { url: 'http://localhost/v2', headers } });
  expect(moved.body.error.message).toContain('web.headers.Authorization must be given a value again');
});
