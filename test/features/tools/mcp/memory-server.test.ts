import { rmSync } from 'node:fs';
import { join } from 'node:path';
import { Client } from '@modelcontextprotocol/client';
import { StdioClientTransport } from '@modelcontextprotocol/client/stdio';
import { expect, it, onTestFinished } from 'vitest';
import { runCli } from '../../../support/cli.ts';
import { eventually } from '../../../support/mcp.ts';
import { testCore } from '../../../support/test-core.ts';

it("lends one pair's memory to the official client while the app is open, started from the app's snippet", async () => {
  const { core, pair, call, say, server, folder, reopen } = await testCore(undefined, { now: undefined });
  const { facts } = core.memory;
  await facts.add(pair, 'The user has a dog called Rex.');
  await facts.add(core.profiles.meet({ ...pair, userId: 'kim' }), 'The user has a dog called Bruno.');
  await facts.add(core.profiles.meet({ ...pair, personaKey: 'THE_REALIST' }), 'The user has a dog called Fifi.');
  await say('I walked the dog by the river');
  core.tools.mcp.start();
  const topics = [];
  core.events.subscribe(({ topic }) => topics.push(topic));

  const client = new Client({ name: 'test', version: '1' }, { versionNegotiation: { mode: 'auto' } });
  onTestFinished(() => client.close());
  await client.connect(new StdioClientTransport((await call('GET', '/mcp/snippet')).body.mcpServers.rapport));
  const use = (name, input) => client.callTool({ name, arguments: input });
  expect((await client.listTools()).tools.map(({ name }) => name)).toEqual(['search_memory', 'add_memory']);

  const found = await use('search_memory', { query: 'my dog', limit: 50, userId: 'kim', personaKey: 'THE_REALIST' });
  const texts = found.structuredContent.memories.map(({ kind, text }) => `${kind}: ${text}`);
  expect(texts).toContain('fact: The user has a dog called Rex.');
  expect(texts).toContain('message: I walked the dog by the river');
  expect(texts.join()).not.toMatch(/Bruno|Fifi|backstory/);
  expect(await use('add_memory', { text: ' ' })).toMatchObject({ isError: true });
  const miscategorised = await use('add_memory', { text: 'The user sings.', category: 'nonsense' });
  expect(miscategorised.content[0].text).toContain('category must be one of');

  const text = 'The user is allergic to walnuts.';
  topics.length = 0;
  const added = await use('add_memory', { text, category: 'wellness' });
  await eventually(() => expect(topics).toContain('memories'));
  expect(facts.list(pair, { category: 'wellness' })).toMatchObject([added.structuredContent]);
  await say('Which nuts am I allergic to?');
  expect(server.requests.at(-1).prompt).toContain('allergic to walnuts');

  core.memory.setPaused(pair, true);
  expect((await use('add_memory', { text: 'The user sings.' })).content[0].text).toContain('Memory is paused');

  await core.close();
  rmSync(join(folder, 'rapport.db'));
  reopen();
  expect((await use('search_memory', { query: 'my dog' })).structuredContent).toEqual({ memories: [] });
});

it('writes only protocol on stdout, answers what it was sent, and ends with its input', async () => {
  const clientInfo = { name: 'test', version: '1' };
  const requests = [
    { id: 1, method: 'initialize', params: { protocolVersion: '2025-06-18', capabilities: {}, clientInfo } },
    { method: 'notifications/initialized' },
    { id: 2, method: 'tools/call', params: { name: 'add_memory', arguments: { text: 'The user plays the oboe.' } } },
    { id: 3, method: 'tools/call', params: { name: 'search_memory', arguments: { query: 'instrument' } } },
  ].map((request) => `${JSON.stringify({ jsonrpc: '2.0', ...request })}\n`);
  const { status, json } = await runCli(['mcp', '--user', 'kim', '--verbose'], `not JSON\n${requests.join('')}`);
  expect([status, json().map(({ id }) => id)]).toEqual([0, [1, 2, 3]]);
  expect(json()[2].result.content[0].text).toContain('oboe');

  const unknown = await runCli(['mcp', '--persona', 'NOBODY', '--json']);
  expect(unknown).toMatchObject({ status: 1, stdout: '', stderr: expect.stringContaining('UNKNOWN_PERSONA') });
});
