import { execFileSync, execSync, spawnSync } from 'node:child_process';
import { cpSync, mkdirSync, mkdtempSync, readFileSync, rmSync, symlinkSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { dirname, join } from 'node:path';
import { afterAll, beforeAll, describe, expect, test } from 'vitest';
import { packagePath } from '../../core/platform/locations.ts';
import { buildAll } from '../../scripts/build.ts';
import { cliSurroundings, runCli, startCli } from '../support/cli.ts';
import { DEFAULT_SPEECH } from '../support/scripted-openai.ts';

const project = mkdtempSync(join(tmpdir(), 'rapport-consumer-'));
const installed = join(project, 'node_modules', 'rapport');
const manifest = JSON.parse(readFileSync(packagePath('package.json'), 'utf8'));
/** The Node that ran `npm test` may be older than the one that runs the tests. */
const NODES = [...new Set([process.execPath, process.env.npm_node_execpath ?? process.execPath])];
const PROGRAMS = ['consumer.ts', 'gym-consumer.ts'];
let packedFiles: string[];

function link(name, parent) {
  const path = join(parent, 'node_modules', name);
  mkdirSync(dirname(path), { recursive: true });
  symlinkSync(packagePath('node_modules', name), path, 'junction');
}

function tsc(...flags) {
  const words = [
    packagePath('node_modules/typescript/bin/tsc'),
    '--strict',
    '--target',
    'es2022',
    ...flags,
    ...PROGRAMS,
  ];
  const { status, stdout } = spawnSync(process.execPath, words, { cwd: project, encoding: 'utf8' });
  return { status, stdout };
}

// As an install would, but with the checkout's copy of each declared dependency, so that nothing is downloaded.
beforeAll(async () => {
  await buildAll();
  const pack = `npm pack --json --ignore-scripts --pack-destination "${project}"`;
  const [{ filename, files }] = Object.values(JSON.parse(execSync(pack, { cwd: packagePath(), encoding: 'utf8' })));
  packedFiles = files.map(({ path }) => path);
  mkdirSync(installed, { recursive: true });
  execFileSync('tar', ['-xzf', filename, '--strip-components=1', '-C', 'node_modules/rapport'], { cwd: project });
  for (const name of Object.keys({ ...manifest.dependencies, ...manifest.peerDependencies })) link(name, project);
  // The launcher takes this in place of the Node that it would fetch.
  link('node', installed);
  writeFileSync(join(project, 'package.json'), '{"type": "module"}');
  for (const name of PROGRAMS) cpSync(join(import.meta.dirname, name), join(project, name));
  tsc('--module', 'nodenext', '--noCheck');
}, 300_000);

afterAll(() => rmSync(project, { recursive: true, force: true }));

test('the package holds the build and the bundled model, and no source, test or training file', () => {
  expect(packedFiles).toEqual(expect.arrayContaining(['dist/renderer/index.html', 'models/reader/model.onnx']));
  const isStray = (path) => /(^|\/)(test|bench|training)\/|(?<!\.d)\.tsx?$|\.(py|map|built-from)$/.test(path);
  expect(packedFiles.filter(isStray)).toEqual([]);
});

test.each([
  ['nodenext', 'nodenext'],
  ['bundler', 'esnext'],
])('a strict program type-checks under %s, our declarations included', (resolution, module) => {
  expect(tsc('--noEmit', '--moduleResolution', resolution, '--module', module)).toEqual({ status: 0, stdout: '' });
});

test('a global install from git is refused, with the commands that work', async () => {
  const env = { _PACOTE_NO_PREPARE_: 'git+file:///rapport', npm_config_global: 'true' };
  const result = await runCli(['prepare'], '', { command: [process.execPath, packagePath('scripts/run.js')], env });
  expect(result).toMatchObject({ status: 1, stderr: expect.stringContaining('Run npm pack URL') });
});

describe.each(NODES)('under %s', (node) => {
  const command = [node, join(installed, manifest.bin.rapport)];

  test('rapport serve gives the page, its files and the API', async () => {
    const { url, token } = await startCli(['serve', '--json', '--port', '0'], { command }).firstJson();
    const page = await (await fetch(url)).text();
    const assets = [...page.matchAll(/assets\/[^"]+/g)].map(([path]) => path);
    expect(assets).toContainEqual(expect.stringMatching(/\.js$/));
    for (const path of [...assets, 'api/identities']) {
      const { status } = await fetch(new URL(path, url), { headers: { authorization: `Bearer ${token}` } });
      expect(status, path).toBe(200);
    }
  });

  test('a program talks, remembers and rewinds, and rapport chat goes on from there', async () => {
    const fact = { message: 1, text: 'The user works as a nurse in Leeds.', category: 'misc' };
    const learn = ({ wantsJson }) => (wantsJson ? { text: JSON.stringify({ facts: [fact] }) } : undefined);
    const { server, folder, flags } = await cliSurroundings(learn);
    const runProgram = () =>
      runCli([folder, server.baseUrl], '', { command: [process.execPath, join(project, 'consumer.js')] });
    const program = await runProgram();
    expect(program).toMatchObject({ status: 0, stderr: '' });
    expect(program.json()[0]).toEqual({
      response: DEFAULT_SPEECH,
      streamed: DEFAULT_SPEECH,
      roles: ['user', 'companion', 'user', 'companion', 'user', 'companion'],
      messages: [expect.stringContaining('nurse'), DEFAULT_SPEECH, 'My dog is Max.'],
      facts: [fact.text],
      recalled: ['My dog is Max.'],
      refused: 'INVALID_ARGUMENT',
    });

    const chat = startCli(['chat', '--json', ...flags], { command });
    chat.child.stdin.write('Hello again\n');
    expect(await chat.firstJson()).toMatchObject({ response: DEFAULT_SPEECH });
    expect(server.requests.findLast(({ wantsJson }) => !wantsJson).prompt).toContain('My dog is Max.');
    expect(await runProgram()).toMatchObject({ status: 1, stderr: expect.stringContaining('DATA_IN_USE') });
  });
});

test('a program runs the gym', async () => {
  const result = await runCli([], '', { command: [process.execPath, join(project, 'gym-consumer.js')] });
  expect(result).toMatchObject({ status: 0, stderr: '', stdout: '{"episodes":3}\n' });
});

test.each(['consumer.js', 'gym-consumer.js'])('%s is told that an older Node cannot run the library', async (name) => {
  const oldest = NODES.at(-1);
  const isOld =
    execFileSync(oldest, ['--version'], { encoding: 'utf8' }).localeCompare('v24.5', 'en', { numeric: true }) < 0;
  const pretend = "data:text/javascript,Object.defineProperty(process.versions, 'node', { value: '24.4.1' })";
  const command = [oldest, ...(isOld ? [] : ['--import', pretend]), join(project, name)];
  const result = await runCli([], '', { command });
  expect(result).toMatchObject({ status: 1, stderr: expect.stringContaining('needs Node 24.5 or later') });
});
