import { existsSync, mkdtempSync, readdirSync, readFileSync, realpathSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join, relative } from 'node:path';
import { Client } from '@modelcontextprotocol/client';
import { StdioClientTransport } from '@modelcontextprotocol/client/stdio';
import { beforeAll, describe, expect, onTestFinished, test } from 'vitest';
import { importFixture } from '../support/chat-files.ts';
import { cliSurroundings, runCli } from '../support/cli.ts';
import { eventually } from '../support/mcp.ts';
import { EVERYTHING_SERVER } from '../support/mcp-servers.ts';
import { startScriptedGemini } from '../support/scripted-gemini.ts';
import { FUSE_HEADER, packageApp, startPackaged } from './packaged-app.ts';

/** ELF's codes for processors. */
const MACHINES = { x64: 62, arm64: 183 };
const PACKAGING_MS = 600_000;

// Another system has no Linux binaries to package. There, the workflow checks the real app instead.
describe.runIf(process.platform === 'linux')('the packaged app, outside the checkout', () => {
  let installed: string;
  let app: string;
  let files: string[];

  beforeAll(async () => {
    const scratch = realpathSync(mkdtempSync(join(tmpdir(), 'rapport-package-')));
    const remove = () => rmSync(scratch, { recursive: true, force: true });
    installed = await packageApp(scratch).catch((error) => {
      remove();
      throw error;
    });
    app = join(installed, 'resources/app');
    const entries = readdirSync(app, { recursive: true, withFileTypes: true });
    expect(entries.filter((entry) => entry.isSymbolicLink())).toEqual([]);
    files = entries.filter((entry) => entry.isFile()).map((file) => relative(app, join(file.parentPath, file.name)));
    return remove;
  }, PACKAGING_MS);

  test('serves its page, takes a turn, and lends its memory with the settings that it shows', async () => {
    const { server } = await cliSurroundings();
    const { icon, request, call, quit } = await startPackaged(app);
    expect([icon.startsWith(app), existsSync(icon)]).toEqual([true, true]);
    for (const page of ['/', '/reference.html']) {
      const assets = [...(await request(page)).matchAll(/(?:src|href)="(\/[^"]+)"/g)].map(([, path]) => path);
      expect(assets).toContainEqual(expect.stringMatching(/^\/assets\/.+\.js$/));
      for (const path of assets) await request(path);
    }

    await call('PUT', '/models/settings', { s1: { provider: { kind: 'openai', baseUrl: server.baseUrl } } });
    await call('POST', '/memories', { text: 'The user has a dog called Rex.' });
    server.enqueue('<thought>A kind word.</thought>Give Rex a pat from me.');
    const turn = await call('POST', '/chat', { message: 'Thank you so much for asking about my dog!' });
    expect(turn.response).toBe('Give Rex a pat from me.');
    expect(turn.emotions.gratitude).toBeGreaterThan(turn.emotions.anger);
    expect(server.requests[0].prompt).toContain('a dog called Rex');

    const { rapport } = (await call('GET', '/mcp/snippet')).mcpServers;
    expect(rapport.args).toContain(join(app, 'dist/core/cli/main.js'));
    const client = new Client({ name: 'test', version: '1' });
    onTestFinished(() => client.close());
    await client.connect(new StdioClientTransport({ ...rapport, env: { ...rapport.env, PATH: '' }, cwd: '/' }));
    const found = await client.callTool({ name: 'search_memory', arguments: { query: 'my pet' } });
    expect(JSON.stringify(found)).toContain('a dog called Rex');
    expect(await quit()).toBe(0);
  });

  test('loads the parts that wait for their first use', async () => {
    const gemini = await startScriptedGemini(() => 'Hello from afar.');
    onTestFinished(gemini.close);
    const { request, call, quit } = await startPackaged(app);
    const provider = { kind: 'gemini', baseUrl: gemini.baseUrl, apiKey: 'a-key' };
    await call('PUT', '/models/settings', { s1: { provider } });
    expect((await call('POST', '/chat', { message: 'hello' })).response).toBe('Hello from afar.');

    const { servers } = await call('POST', '/mcp/servers', { config: { mcpServers: { all: EVERYTHING_SERVER } } });
    await call('POST', `/mcp/servers/${servers[0].id}/confirm`, servers[0]);
    await eventually(async () => expect((await call('GET', '/mcp/servers')).servers[0].status).toBe('connected'));

    const { agents } = await call('PATCH', '/aira/publishing', { enabled: true, personaKeys: ['THE_REALIST'] });
    const { token } = await call('POST', '/aira/invitations', { name: 'Itself' });
    expect(await call('POST', '/aira/peers', { url: agents[0].url, token })).toHaveProperty('name', 'The Realist');

    const { sessionId } = await call('POST', '/gym/envs/Conversation-Easy-v1/create', {});
    expect(await call('POST', `/gym/sessions/${sessionId}/reset`, {})).toHaveProperty('observation');

    const body = readFileSync(importFixture('chatgpt-fork.json'), 'utf8');
    expect(await request('/api/import', { method: 'POST', body })).toContain('"type":"chat"');
    expect(await call('POST', '/backups')).toHaveProperty('id');
    expect(await request('/api/export')).toMatch(/^PK/);
    expect(await quit()).toBe(0);
  });

  test('starts llama.cpp', async () => {
    const command = [process.execPath, join(app, 'dist/core/cli/main.js')];
    const [checks] = (await runCli(['doctor', '--json'], '', { command, env: { NODE_PATH: '' } })).json();
    expect(checks.find(({ name }) => name === 'llama.cpp')).toMatchObject({ status: 'ok' });
  });

  test('holds only binaries for this platform, and nothing that only a build needs', () => {
    const binaries = files.filter((file) => /\.(node|dylib|dll|exe|so[.\d]*)$/.test(file));
    const isOurs = (file) => {
      const bytes = readFileSync(join(app, file));
      return bytes.toString('latin1', 0, 4) === '\x7fELF' && bytes.readUInt16LE(18) === MACHINES[process.arch];
    };
    expect(binaries).toContain(`node_modules/better-sqlite3/prebuilds/linux-${process.arch}.node`);
    expect(binaries.filter((file) => !isOurs(file) || /cuda|tensorrt|musl/.test(file))).toEqual([]);
    const unwanted = /\.(map|[cm]?ts|py|tsv|c|cpp|bundle)$|node_modules\/(electron|vite)\//;
    expect(files.filter((file) => unwanted.test(file))).toEqual([]);
  });

  test('can run as Node, and has no inspector and no privileges for file://', () => {
    const fuses = readFileSync(join(installed, 'rapport-desktop'), 'latin1').slice(FUSE_HEADER.length);
    expect({ runAsNode: fuses[0], inspect: fuses[3], fileProtocol: fuses[7] }).toEqual({
      runAsNode: '1',
      inspect: '0',
      fileProtocol: '0',
    });
  });

  test('gives the licence of every package, those bundled into the page included', () => {
    const licences = readFileSync(join(installed, 'resources/THIRD-PARTY-LICENCES.txt'), 'utf8');
    const shipped = files.flatMap((file) => /node_modules\/((?:@[^/]+\/)?[^/]+)\/package\.json$/.exec(file)?.[1] ?? []);
    const bundled = ['react', 'scheduler', 'tailwindcss', '@fontsource-variable/figtree'];
    const ownName = (name) => (name === 'better-sqlite3' ? 'better-sqlite3-multiple-ciphers' : name);
    expect([...shipped.map(ownName), ...bundled].filter((name) => !licences.includes(`\n${name} `))).toEqual([]);
    expect(licences).toContain('SIL OPEN FONT LICENSE');
  });
});
